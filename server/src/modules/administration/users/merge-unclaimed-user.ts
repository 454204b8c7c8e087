import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { giveReason, recordAudit } from '../../audit/index.js';
import { GameEvent, lockEvent } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { completeProfile, Profile } from '../../people/index.js';
import { mergeRecord } from '../../privacy/index.js';
import { journalRegistrations, Registration } from '../../registrations/index.js';
import { decisionLetter, findLiveUser, lockTarget } from './lock-target.js';
import { kindOf } from './managed-user.js';

export async function mergeUnclaimedUser(
  tx: Transaction,
  recordId: string,
  userId: string,
  reason: string,
): Promise<void> {
  giveReason(tx, reason);
  const heir = await lockTarget(tx, userId);
  if (kindOf(heir) === 'UNCLAIMED' || heir.status === 'PENDING') {
    throw invalidFields({ intoId: 'Choisissez un compte dont l’adresse est vérifiée, ou un enfant.' });
  }
  const { unclaimedEventId: eventId } = await findLiveUser(tx, recordId);
  if (eventId === null) throw new Refusal('INVALID_STATE', 'Seule une fiche non réclamée se fusionne.');
  if (!(await tx.db.existsBy(GameEvent, { id: eventId }))) {
    throw new Refusal('INVALID_STATE', 'L’événement de cette fiche est supprimé : restaurez-le d’abord.');
  }
  const event = await lockEvent(tx, eventId);
  // It may have been claimed during the wait.
  await findLiveUser(tx, recordId);

  await completeProfile(tx, userId, (await tx.db.findOneBy(Profile, { userId: recordId })) ?? {});
  const moved = (await tx.db.findBy(Registration, { userId: recordId })).map((row) => ({ ...row, userId }));
  await mergeRecord(tx, recordId, userId);
  await journalRegistrations(tx, 'registration.merged', moved);
  await recordAudit(tx, 'account.merged', { userId, eventId });
  const fact = `Un administrateur a rattaché à votre compte une inscription à ${quoted(event.title)}.`;
  await notifyUsers(tx, [userId], decisionLetter(tx, 'Une inscription rejoint votre compte', fact));
}
