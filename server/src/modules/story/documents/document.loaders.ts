import type { Context } from '../../../kernel/context.js';
import { listLoader, rowLoader } from '../../../kernel/loaders.js';
import { documents, type StoryDocument } from './document.entity.js';

/** For the team, without their links to what is deleted. */
export async function findDocuments(ctx: Context, eventIds: string[]): Promise<StoryDocument[]> {
  const rows = await documents.list(ctx, 'eventId', eventIds);
  const deleted = await ctx.db.query<{ id: string }[]>(
    ['characters', 'factions', 'tiers', 'story_entries']
      .map((table) => `SELECT id FROM ${table} WHERE event_id = ANY($1) AND deleted_at IS NOT NULL`)
      .join(' UNION ALL '),
    [eventIds],
  );
  const gone = new Set<string | null>(deleted.map(({ id }) => id));
  for (const row of rows) {
    for (const list of ['tierIds', 'factionIds', 'characterIds'] as const)
      row[list] = row[list].filter((id) => !gone.has(id));
    for (const link of ['holderId', 'placeId'] as const) if (gone.has(row[link])) row[link] = null;
  }
  return rows;
}

export const loadEventDocuments = listLoader(findDocuments, ({ eventId }) => eventId);

/** Spares most events' public pages the reading of their staging. */
export const loadIfDocumented = rowLoader(
  (ctx, ids) =>
    ctx.db.query<{ id: string }[]>(
      `SELECT DISTINCT event_id AS id FROM documents
       WHERE event_id = ANY($1) AND deleted_at IS NULL AND audience NOT IN ('NOBODY', 'CHARACTERS')`,
      [ids],
    ),
  ({ id }) => id,
);
