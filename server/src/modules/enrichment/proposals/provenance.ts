import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { rowLoader } from '../../../kernel/loaders.js';
import { WHOLE_EVENT_TASKS } from '../plan/task.js';

/** What accepted proposals have brought to an event. */
interface Provenance {
  eventId: string;
  isEnriched: boolean;
  lastGeneratedAt: Date | null;
  characterCount: number;
}

function findProvenances(ctx: Context, eventIds: string[]): Promise<Provenance[]> {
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

export async function refuseIfEnriched(ctx: Context, eventId: string): Promise<void> {
  if ((await findProvenances(ctx, [eventId]))[0]?.isEnriched)
    throw new Refusal(
      'ALREADY_ENRICHED',
      'Cet événement est déjà enrichi : choisissez « Améliorer avec IA ».',
    );
}

/** The characters that this proposal adds, and those of others whose name and description nobody has changed. */
export async function findGeneratedFaces(
  ctx: Context,
  { eventId, proposalId }: { eventId: string; proposalId: string },
): Promise<Set<string>> {
  const rows = await ctx.db.query<{ key: string }[]>(
    `SELECT key FROM proposal_items item LEFT JOIN characters c ON c.event_id = $1 AND c.id::text = key
     WHERE item.event_id = $1 AND item.kind = 'CHARACTER' AND before IS NULL AND (
       state = 'PENDING' AND proposal_id = $2
       OR c.is_in_who_is_who AND applied ->> 'name' = c.name AND applied ->> 'description' = c.description)`,
    [eventId, proposalId],
  );
  return new Set(rows.map(({ key }) => key));
}
