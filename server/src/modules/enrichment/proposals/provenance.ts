import type { Context } from '../../../kernel/context.js';
import { rowLoader } from '../../../kernel/loaders.js';
import { WHOLE_EVENT_TASKS } from '../plan/task.js';

/** What accepted proposals have brought to an event. */
interface Provenance {
  eventId: string;
  isEnriched: boolean;
  lastGeneratedAt: Date | null;
  characterCount: number;
}

export function findProvenances(ctx: Context, eventIds: string[]): Promise<Provenance[]> {
  return ctx.db.query(
    `SELECT e.id AS "eventId", coalesce(bool_or(p.task = ANY($2)), false) AS "isEnriched",
       max(p.created_at) AS "lastGeneratedAt",
       (SELECT count(*) FROM characters c WHERE c.event_id = e.id AND deleted_at IS NULL AND (is_generated OR id::text IN (
         SELECT key FROM proposal_items WHERE event_id = e.id AND state = 'ACCEPTED' AND before IS NULL
       ))) AS "characterCount"
     FROM events e LEFT JOIN proposals p ON p.event_id = e.id
       AND EXISTS (SELECT FROM proposal_items WHERE proposal_id = p.id AND state = 'ACCEPTED')
     WHERE e.id = ANY($1) GROUP BY e.id`,
    [eventIds, WHOLE_EVENT_TASKS],
  );
}

export const loadProvenance = rowLoader(findProvenances, ({ eventId }) => eventId);
