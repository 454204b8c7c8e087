import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';

export interface Relative {
  /** The registration whose relative this is. */
  ofId: string;
  registrationId: string;
  userId: string;
  firstName: string;
  /** Otherwise they hold an offer. */
  isWaiting: boolean;
}

/** The parent, children and siblings who have no seat of their own yet in the same event. */
export function findQueuedRelatives(ctx: Context, registrationIds: string[]): Promise<Relative[]> {
  return ctx.db.query(
    `SELECT own.id AS "ofId", other.id AS "registrationId", relative.id AS "userId",
            relative.first_name AS "firstName", other.status = 'WAITING_LIST' AS "isWaiting"
     FROM registrations own JOIN users person ON person.id = own.user_id
     JOIN LATERAL (
       SELECT id, first_name FROM users WHERE id = person.guardian_id
       UNION ALL SELECT id, first_name FROM users WHERE guardian_id = coalesce(person.guardian_id, person.id)
     ) relative ON relative.id <> person.id
     JOIN registrations other ON other.user_id = relative.id AND other.event_id = own.event_id
     WHERE own.id = ANY($1) AND own.status <> 'CANCELLED'
       AND (other.status = 'WAITING_LIST' OR other.pending_reason = 'OFFER')
     ORDER BY other.queue_position`,
    [registrationIds],
  );
}

export const loadQueuedRelatives = listLoader(findQueuedRelatives, (relative) => relative.ofId);
