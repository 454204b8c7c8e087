import type { Context } from '../../../kernel/context.js';
import { ANY_ID } from '../../story/index.js';

const LISTS = ['characters', 'factions', 'intrigues', 'story_entries', 'game_phases'];
const LINKS = [
  ['memberships', 'factions', 'faction_id'],
  ['intrigue_parts', 'intrigues', 'intrigue_id'],
  ['appearances', 'game_phases', 'phase_id'],
];

/** Each gives an event and a text, in which every id counts. */
const USES = [
  // What was cast, attached or filled in by hand.
  'SELECT event_id, character_id::text FROM assignments',
  "SELECT event_id, concat(character_id, ' ', faction_id) FROM story_files",
  `SELECT event_id, id::text FROM characters WHERE master_notes IS NOT NULL OR portrait_id IS NOT NULL
     OR writer_id IS NOT NULL OR content_tags <> '{}' OR writing_status <> 'TO_WRITE' OR NOT is_in_who_is_who`,
  "SELECT event_id, id::text FROM game_phases WHERE brief IS NOT NULL OR excused_ids <> '{}'",
  'SELECT event_id, item::text FROM documents item',
  'SELECT event_id, character_id::text FROM reveals',
  'SELECT event_id, id::text FROM reminders WHERE is_automated OR sent_at IS NOT NULL',
  // What may come back: the trash, and the texts that accepted items replaced.
  ...LISTS.map((table) => `SELECT event_id, item::text FROM ${table} item WHERE deleted_at IS NOT NULL`),
  `SELECT r.event_id, r::text FROM relationships r
     JOIN characters a ON a.id = character_a_id JOIN characters b ON b.id = character_b_id
     WHERE coalesce(r.deleted_at, a.deleted_at, b.deleted_at) IS NOT NULL`,
  ...LINKS.map(
    ([links, holders, column]) =>
      `SELECT c.event_id, link::text FROM ${links} link JOIN characters c ON c.id = character_id
         JOIN ${holders} h ON h.id = ${column} WHERE coalesce(c.deleted_at, h.deleted_at) IS NOT NULL`,
  ),
  "SELECT event_id, before::text FROM proposal_items WHERE state = 'ACCEPTED'",
].join(' UNION ALL ');

/** The rows that something outside a `Game` hangs on. */
export async function findUsedIds(ctx: Context, eventIds: string[]): Promise<Set<string>> {
  const rows = await ctx.db.query<{ id: string }[]>(
    `SELECT DISTINCT (regexp_matches(text, $2, 'g'))[1] AS id
     FROM (${USES}) AS uses (event_id, text) WHERE event_id = ANY($1)`,
    [eventIds, ANY_ID.source],
  );
  return new Set(rows.map(({ id }) => id));
}
