import { type Scope, teamEventIds } from '../../../kernel/access.js';
import { listLoader, rowLoader } from '../../../kernel/loaders.js';
import { getRows, Projection } from '../../../kernel/projection.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { User } from './user.entity.js';

export const userProjection = new Projection<User>({
  always: ['id', 'unclaimedEventId'],
  columns: ['firstName', 'lastName'],
  fields: {
    displayName: ['firstName', 'lastName'],
    initials: ['firstName', 'lastName'],
    email: ['email', 'contactEmail'],
  },
});

/** No row policy: a user is reached only through an edge that is itself guarded. */
export const loadUser = rowLoader(
  (ctx, ids, columns) =>
    getRows(ctx.db.createQueryBuilder(User, 'person').where('person.id = ANY(:ids)', { ids }), columns),
  (user) => user.id,
);

/** The events run by the viewer that each user joined. Being invited, or bringing a child, is not joining. */
const loadSharedEvents = listLoader(
  (ctx, userIds) =>
    ctx.db.query<{ user_id: string; event_id: string }[]>(
      `SELECT user_id, event_id FROM event_standing
       WHERE user_id = ANY($1) AND event_id = ANY($2) AND kind NOT IN ('INVITEE', 'GUARDIAN')`,
      [userIds, teamEventIds(ctx.viewer, 'GAME_MASTER')],
    ),
  (row) => row.user_id,
);

export async function scopeOfUser(user: User, ctx: RequestContext): Promise<Scope> {
  if (user.id === ctx.viewer?.id) return { userId: user.id };
  const eventIds = (await loadSharedEvents(ctx, user.id)).map((row) => row.event_id);
  if (user.unclaimedEventId) eventIds.push(user.unclaimedEventId);
  return { userId: user.id, eventIds };
}
