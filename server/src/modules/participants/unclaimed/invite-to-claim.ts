import { Any, IsNull, Not } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { quoted } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import { mailAddresses, RateLimit, User } from '../../accounts/index.js';
import type { GameEvent } from '../../events/index.js';
import { journalRegistrations, lockRegistrations, type Registration } from '../../registrations/index.js';

/** Anyone who runs an event can mail any address, so it is rationed. */
const mailsSent = new RateLimit('claim', LIMITS.registrationsPerEvent, 24 * 60);

/** One mail per address, the same whether or not it has an account. Returns how many people it reached. */
export async function inviteRecords(
  tx: Transaction,
  event: GameEvent,
  registrations: Pick<Registration, 'id' | 'eventId' | 'userId' | 'status'>[],
): Promise<number> {
  const live = registrations.filter(({ status }) => status !== 'CANCELLED');
  const records = await tx.db.findBy(User, {
    id: Any(live.map(({ userId }) => userId)),
    unclaimedEventId: event.id,
    contactEmail: Not(IsNull()),
  });
  const addresses = [...new Set(records.flatMap(({ contactEmail }) => contactEmail?.toLowerCase() ?? []))];
  await mailsSent.enforce(tx, tx.requireViewer().id, addresses.length);
  await mailAddresses(tx, addresses, {
    event,
    subject: `Votre inscription – ${event.title}`,
    paragraphs: [
      `L’équipe de ${quoted(event.title)} a enregistré une inscription à cette adresse.`,
      'Connectez-vous, ou créez un compte avec cette adresse, pour l’accepter en votre nom ou pour votre enfant, ou la transmettre à la personne concernée. Vous y trouverez ensuite le billet, le questionnaire et la fiche de personnage.',
    ],
    action: { label: 'Voir l’inscription', path: '/user/invitations' },
  });
  const reached = new Set(records.map(({ id }) => id));
  await journalRegistrations(
    tx,
    'registration.invited',
    live.filter(({ userId }) => reached.has(userId)),
  );
  return reached.size;
}

export async function inviteToClaim(tx: Transaction, eventId: string, ids: string[]): Promise<number> {
  const { event, registrations } = await lockRegistrations(tx, eventId, ids);
  return inviteRecords(tx, event, registrations);
}
