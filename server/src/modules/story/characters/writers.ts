import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';

/** Those on the team who may edit the story, the owner first. */
export function findWriters(
  ctx: Context,
  eventIds: string[],
): Promise<{ eventId: string; userId: string }[]> {
  return ctx.db.query(
    `SELECT event_id AS "eventId", user_id AS "userId" FROM event_standing
     WHERE event_id = ANY($1) AND kind IN ('OWNER', 'ORGANIZER') AND (areas IS NULL OR 'STORY' = ANY(areas))
     ORDER BY kind DESC, user_id`,
    [eventIds],
  );
}

export const loadWriters = listLoader(findWriters, ({ eventId }) => eventId);
