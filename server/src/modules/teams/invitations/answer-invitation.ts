import { addHours } from 'date-fns/addHours';
import { Field, ID, ObjectType } from 'type-graphql';
import type { Context, Transaction } from '../../../kernel/context.js';
import { forbidden, Refusal } from '../../../kernel/errors.js';
import { newId } from '../../../kernel/rows.js';
import { displayNameOf, User } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { joinedLetter } from '../letters.js';
import { TeamMember, type TeamRole, TeamRoleEnum } from '../team-member.entity.js';
import { Invitation, LIFETIME_HOURS } from './invitation.entity.js';

@ObjectType()
export class ReceivedInvitation {
  @Field(() => ID) id!: string;
  @Field(() => String) eventTitle!: string;
  @Field(() => TeamRoleEnum, { nullable: true }) role!: TeamRole | null;
  @Field(() => Date) expiresAt!: Date;
  eventId!: string;
  inviterId!: string;
}

export function listReceivedInvitations(ctx: Context): Promise<ReceivedInvitation[]> {
  return ctx.db.query(
    `SELECT invitations.id, title AS "eventTitle", role, event_id AS "eventId", inviter_id AS "inviterId",
            sent_at + make_interval(hours => $3) AS "expiresAt"
     FROM invitations JOIN events ON events.id = event_id
     WHERE email = (SELECT email FROM users WHERE id = $1)
       AND user_id IS NULL AND NOT is_declined AND sent_at > $2 AND deleted_at IS NULL
     ORDER BY sent_at, invitations.id`,
    [ctx.requireViewer().id, addHours(ctx.now, -LIFETIME_HOURS), LIFETIME_HOURS],
  );
}

async function lockReceived(
  tx: Transaction,
  id: string,
): Promise<{ event: GameEvent; invitation: Invitation }> {
  async function find(): Promise<ReceivedInvitation> {
    const received = (await listReceivedInvitations(tx)).find((invitation) => invitation.id === id);
    if (!received) throw new Refusal('NOT_FOUND', 'Cette invitation a expiré ou a été retirée.');
    return received;
  }
  const event = await lockEvent(tx, (await find()).eventId);
  await find();
  return { event, invitation: await tx.db.findOneByOrFail(Invitation, { id }) };
}

export async function acceptInvitation(tx: Transaction, id: string): Promise<GameEvent> {
  const { event, invitation } = await lockReceived(tx, id);
  const { eventId, role, areas, notes, inviterId } = invitation;
  const userId = tx.requireViewer().id;
  if (!role) {
    await tx.db.update(Invitation, id, { userId });
    return event;
  }
  await tx.db.delete(Invitation, id);
  // They may have joined under a former address.
  if (event.ownerId === userId || (await tx.db.existsBy(TeamMember, { eventId, userId }))) return event;
  // An admin could invite another address, then make it their own.
  if (inviterId === userId) throw forbidden('Vous ne pouvez pas vous inviter vous-même dans une équipe.');

  const post = { role, areas, notes, addedById: inviterId, joinedAt: tx.now };
  await tx.db.insert(TeamMember, { ...post, id: newId(), eventId, userId });
  await recordAudit(tx, 'team.joined', { eventId, userId, details: { role, areas } });
  const name = displayNameOf(await tx.db.findOneByOrFail(User, { id: userId }));
  await notifyUsers(tx, [event.ownerId], joinedLetter(event, name), userId);
  return event;
}

export async function declineInvitation(tx: Transaction, id: string): Promise<void> {
  await lockReceived(tx, id);
  await tx.db.update(Invitation, id, { isDeclined: true });
}
