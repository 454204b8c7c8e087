import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { newId } from '../../../kernel/rows.js';
import { giveReason, recordAudit } from '../../audit/index.js';
import { lockEvent } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { removeTeamMember, ROLE_NAMES, TeamMember, type TeamRole } from '../../teams/index.js';
import { decisionLetter, lockTarget } from '../users/lock-target.js';

interface PlaceChange {
  userId: string;
  eventId: string;
  reason: string;
}

export async function grantEventRole(
  tx: Transaction,
  { userId, eventId, reason }: PlaceChange,
  role: TeamRole,
): Promise<void> {
  giveReason(tx, reason);
  const user = await lockTarget(tx, userId, 'roles.manage');
  if (user.email === null || user.status !== 'ACTIVE')
    throw invalidFields({ userId: 'Seul un compte actif peut rejoindre une équipe.' });
  const event = await lockEvent(tx, eventId);
  if (event.ownerId === userId)
    throw invalidFields({ userId: 'Cette personne est propriétaire de l’événement.' });
  const member = await tx.db.findOneBy(TeamMember, { eventId, userId });
  if (member?.role === role)
    throw invalidFields({ role: 'Cette personne tient déjà ce rôle dans l’équipe.' });

  if (member) await tx.db.update(TeamMember, member.id, { role, areas: null });
  else
    await tx.db.insert(TeamMember, {
      id: newId(),
      eventId,
      userId,
      role,
      addedById: tx.viewer?.id,
      joinedAt: tx.now,
    });
  await recordAudit(tx, member ? 'team.updated' : 'team.added', { eventId, userId, details: { role } });
  const tell = (id: string, subject: string, fact: string): Promise<void> =>
    notifyUsers(tx, [id], {
      ...decisionLetter(tx, `${subject} – ${event.title}`, fact),
      action: { label: 'Voir l’équipe', path: `/events/${eventId}/manage/team` },
    });
  const place = `dans l’équipe de ${quoted(event.title)} comme ${ROLE_NAMES[role]}`;
  await tell(userId, 'Votre place dans l’équipe', `Un administrateur vous a fait entrer ${place}.`);
  await tell(
    event.ownerId,
    'Votre équipe a changé',
    `Un administrateur a fait entrer une personne ${place}.`,
  );
}

export async function revokeEventRole(
  tx: Transaction,
  { userId, eventId, reason }: PlaceChange,
): Promise<void> {
  giveReason(tx, reason);
  await lockTarget(tx, userId, 'roles.manage');
  const event = await lockEvent(tx, eventId);
  if (event.ownerId === userId)
    throw new Refusal('INVALID_STATE', 'C’est son événement : transmettez-le d’abord à quelqu’un d’autre.');
  const member = await tx.db.findOneBy(TeamMember, { eventId, userId });
  if (!member) throw new Refusal('NOT_FOUND', 'Cette personne ne fait pas partie de l’équipe.');
  await removeTeamMember(tx, member.id);
}
