import { IsNull, Not } from 'typeorm';
import type { Context, Transaction } from '../../kernel/context.js';
import { forbidden, Refusal } from '../../kernel/errors.js';
import { findOrRefuse, newId } from '../../kernel/rows.js';
import { parseInput } from '../../kernel/validation.js';
import { displayNameOf, lockUser, User } from '../accounts/index.js';
import { recordAudit } from '../audit/index.js';
import { GameEvent, lockEvent, rereadEvent } from '../events/index.js';
import { notifyUsers } from '../inbox/index.js';
import { Invitation } from './invitations/invitation.entity.js';
import { leftLetter, removedLetter, transferredLetter } from './letters.js';
import { requireOwnership } from './require-ownership.js';
import { TeamMember } from './team-member.entity.js';
import { postSchema, type TeamMemberInput } from './team-member.input.js';

export function findMember(ctx: Context, id: string): Promise<TeamMember> {
  return findOrRefuse(ctx.db, TeamMember, id, 'Cette personne ne fait plus partie de l’équipe.');
}

/** Locks its event, then reads it again: it may have changed during the wait. */
async function lockMember(tx: Transaction, id: string): Promise<{ event: GameEvent; member: TeamMember }> {
  const event = await lockEvent(tx, (await findMember(tx, id)).eventId);
  return { event, member: await findMember(tx, id) };
}

export async function updateTeamMember(
  tx: Transaction,
  id: string,
  input: TeamMemberInput,
): Promise<TeamMember> {
  const post = parseInput(postSchema, input);
  const { event, member } = await lockMember(tx, id);
  requireOwnership(tx, event);
  // Only an admin gets this far with their own place.
  if (member.userId === tx.viewer?.id)
    throw forbidden('Personne ne modifie sa propre place dans une équipe.');
  await tx.db.update(TeamMember, id, post);
  if (post.role !== member.role || String(post.areas) !== String(member.areas)) {
    const details = { role: post.role, areas: post.areas };
    await recordAudit(tx, 'team.updated', { eventId: event.id, userId: member.userId, details });
  }
  return findMember(tx, id);
}

/** Those that they sent as the owner would be a way back in. */
async function voidInvitationsOf(
  tx: Transaction,
  { eventId, userId }: { eventId: string; userId: string },
): Promise<void> {
  await tx.db.delete(Invitation, { eventId, inviterId: userId, role: Not(IsNull()) });
}

export async function removeTeamMember(tx: Transaction, id: string): Promise<GameEvent> {
  const { event, member } = await lockMember(tx, id);
  const { userId } = member;
  await tx.db.delete(TeamMember, id);
  await voidInvitationsOf(tx, member);
  if (userId === tx.viewer?.id) {
    const name = displayNameOf(await tx.db.findOneByOrFail(User, { id: userId }));
    await notifyUsers(tx, [event.ownerId], leftLetter(event, name), userId);
    await recordAudit(tx, 'team.left', { eventId: event.id, userId });
  } else {
    await notifyUsers(tx, [userId], removedLetter(event));
    await recordAudit(tx, 'team.removed', { eventId: event.id, userId });
  }
  return event;
}

/** The heir is locked, then the event. */
export async function handOver(
  tx: Transaction,
  event: GameEvent,
  heir: User,
  keepsFormerOwner = true,
): Promise<GameEvent> {
  if (heir.status !== 'ACTIVE') {
    throw new Refusal('INVALID_STATE', 'Ce compte n’est pas actif : il ne peut pas recevoir l’événement.');
  }
  const former = { eventId: event.id, userId: event.ownerId };
  await tx.db.delete(TeamMember, { eventId: event.id, userId: heir.id });
  await tx.db.update(GameEvent, event.id, { ownerId: heir.id });
  if (keepsFormerOwner)
    await tx.db.insert(TeamMember, { ...former, id: newId(), role: 'ORGANIZER', joinedAt: tx.now });
  else await voidInvitationsOf(tx, former);
  await recordAudit(tx, 'event.transferred', { eventId: event.id, userId: heir.id });
  await notifyUsers(tx, [heir.id], transferredLetter(event));
  return rereadEvent(tx, event.id);
}

export async function transferEvent(tx: Transaction, memberId: string): Promise<GameEvent> {
  // Takes turns with the closing of that account, which must not leave a game without an owner.
  const heir = await lockUser(tx, (await findMember(tx, memberId)).userId);
  const { event } = await lockMember(tx, memberId);
  requireOwnership(tx, event);
  if (heir.id === tx.viewer?.id) throw forbidden('Personne ne s’attribue un événement.');
  return handOver(tx, event, heir);
}
