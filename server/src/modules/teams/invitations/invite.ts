import { Any, IsNull, Not } from 'typeorm';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { LIMITS, requireRoom } from '../../../kernel/limits.js';
import { findOrRefuse, insertAll, newId } from '../../../kernel/rows.js';
import { emailSchema, parseInput } from '../../../kernel/validation.js';
import { displayNameOf, mailAddresses, RateLimit, User } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { invitationLetter } from '../letters.js';
import { requireOwnership } from '../require-ownership.js';
import { postSchema, type TeamMemberInput } from '../team-member.input.js';
import { Invitation } from './invitation.entity.js';

const GUESTS_AT_ONCE = 200;
/** Anyone who runs an event can mail any address, so it is rationed. */
const mailsSent = new RateLimit('invitation', 1_000, 24 * 60);

type Kind = 'TEAM' | 'GUEST';
type Post = Pick<Invitation, 'role'> & Partial<Pick<Invitation, 'areas' | 'notes'>>;

async function send(tx: Transaction, event: GameEvent, emails: string[], post: Post): Promise<void> {
  const eventId = event.id;
  const inviter = await tx.db.findOneByOrFail(User, { id: tx.requireViewer().id });
  await mailsSent.enforce(tx, inviter.id, emails.length);
  await tx.db.delete(Invitation, { eventId, email: Any(emails), role: post.role ? Not(IsNull()) : IsNull() });
  const held = await tx.db.countBy(Invitation, { eventId });
  requireRoom(held + emails.length - 1, LIMITS.invitationsPerEvent, 'invitations');
  const common = { ...post, eventId, inviterId: inviter.id, sentAt: tx.now };
  await insertAll(
    tx.db,
    Invitation,
    emails.map((email) => ({ ...common, id: newId(), email })),
  );
  await mailAddresses(tx, emails, invitationLetter(event, displayNameOf(inviter), post.role));
}

export async function inviteTeamMember(
  tx: Transaction,
  eventId: string,
  address: string,
  input: TeamMemberInput,
): Promise<GameEvent> {
  const { email, ...post } = parseInput(postSchema.and(z.object({ email: emailSchema })), {
    ...input,
    email: address,
  });
  const event = await lockEvent(tx, eventId);
  requireOwnership(tx, event);
  // The owner reads the team's addresses anyway.
  const members = await tx.db.query<unknown[]>(
    `SELECT FROM event_standing JOIN users ON users.id = user_id
     WHERE event_id = $1 AND email = $2 AND kind IN ('OWNER', 'ORGANIZER', 'GAME_MASTER')`,
    [eventId, email],
  );
  if (members.length > 0) throw invalidFields({ email: 'Cette personne fait déjà partie de l’équipe.' });
  // Only an admin gets this far with their own address, and a place in the team would add to their rights.
  if (await tx.db.existsBy(User, { id: tx.requireViewer().id, email })) {
    throw invalidFields({ email: 'Vous ne pouvez pas vous inviter vous-même dans une équipe.' });
  }
  await send(tx, event, [email.toLowerCase()], post);
  await recordAudit(tx, 'team.invited', { eventId, details: { role: post.role } });
  return event;
}

function readAddresses(entries: string[]): string[] {
  const refuse = (message: string): Refusal => invalidFields({ emails: message });
  if (entries.length === 0) throw refuse('Indiquez au moins une adresse e-mail.');
  if (entries.length > GUESTS_AT_ONCE) throw refuse(`Invitez au plus ${GUESTS_AT_ONCE} personnes à la fois.`);
  const faulty = entries.filter((entry) => !emailSchema.safeParse(entry).success);
  if (faulty.length > 0) {
    const shown = faulty.slice(0, 5).map((entry) => quoted(entry.slice(0, 80)));
    throw refuse(
      `${faulty.length > 1 ? 'Ces adresses ne sont pas valides' : 'Cette adresse n’est pas valide'} : ${shown.join(', ')}.`,
    );
  }
  return [...new Set(entries.map((entry) => entry.trim().toLowerCase()))];
}

export async function inviteGuests(tx: Transaction, eventId: string, entries: string[]): Promise<GameEvent> {
  const addresses = readAddresses(entries);
  const event = await lockEvent(tx, eventId);
  const accepted = await tx.db.findBy(Invitation, { eventId, userId: Not(IsNull()) });
  const emails = addresses.filter((address) => !accepted.some(({ email }) => email === address));
  if (emails.length === 0) return event;
  await send(tx, event, emails, { role: null });
  await recordAudit(tx, 'guests.invited', { eventId, details: { count: emails.length } });
  return event;
}

/** The two kinds have different guards, so an id of the other kind is not found. */
export async function findInvitation(ctx: Context, kind: Kind, id: string): Promise<Invitation> {
  const message = 'Cette invitation n’existe plus.';
  const invitation = await findOrRefuse(ctx.db, Invitation, id, message);
  if ((invitation.role ? 'TEAM' : 'GUEST') !== kind) throw new Refusal('NOT_FOUND', message);
  return invitation;
}

export async function revokeInvitation(tx: Transaction, kind: Kind, id: string): Promise<GameEvent> {
  const event = await lockEvent(tx, (await findInvitation(tx, kind, id)).eventId);
  // It may have been accepted during the wait.
  await findInvitation(tx, kind, id);
  await tx.db.delete(Invitation, id);
  await recordAudit(tx, kind === 'TEAM' ? 'team.invitation_revoked' : 'guests.revoked', {
    eventId: event.id,
  });
  return event;
}
