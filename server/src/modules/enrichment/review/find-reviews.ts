import { Any } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { eventNotFound } from '../../../kernel/errors.js';
import { rowLoader } from '../../../kernel/loaders.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { groupBy } from '../../../kernel/rows.js';
import { findGames } from '../game/read-game.js';
import { findItems } from '../proposals/find-proposals.js';
import { Proposal } from '../proposals/proposal.entity.js';
import { Review } from './review.js';

const LINKS = [
  ['memberships', 'factions', 'faction_id'],
  ['intrigue_parts', 'intrigues', 'intrigue_id'],
  ['appearances', 'game_phases', 'phase_id'],
];

/** What was cast, attached or filled in by hand, and what the trash still points at. */
const USES = [
  'SELECT event_id, ARRAY[character_id] FROM assignments',
  'SELECT event_id, ARRAY[character_id, faction_id] FROM story_files',
  `SELECT event_id, ARRAY[id] FROM characters WHERE master_notes IS NOT NULL OR portrait_id IS NOT NULL
     OR writer_id IS NOT NULL OR content_tags <> '{}' OR writing_status <> 'TO_WRITE'`,
  'SELECT event_id, ARRAY[id] FROM reminders WHERE is_automated OR sent_at IS NOT NULL',
  'SELECT event_id, ARRAY[place_id] FROM game_phases WHERE deleted_at IS NOT NULL',
  `SELECT r.event_id, ARRAY[a.id, b.id] FROM relationships r
     JOIN characters a ON a.id = character_a_id JOIN characters b ON b.id = character_b_id
     WHERE coalesce(r.deleted_at, a.deleted_at, b.deleted_at) IS NOT NULL`,
  ...LINKS.map(
    ([links, holders, column]) =>
      `SELECT c.event_id, ARRAY[c.id, h.id] FROM ${links} JOIN characters c ON c.id = character_id
         JOIN ${holders} h ON h.id = ${column} WHERE coalesce(c.deleted_at, h.deleted_at) IS NOT NULL`,
  ),
].join(' UNION ALL ');

async function findReviews(ctx: Context, ids: string[]): Promise<{ id: string; review: Review }[]> {
  const proposals = await ctx.db.findBy(Proposal, { id: Any(ids) });
  const eventIds = [...new Set(proposals.map(({ eventId }) => eventId))];
  const games = await findGames(ctx, eventIds);
  const items = groupBy(await findItems(ctx, ids), ({ proposalId }) => proposalId);
  const used = await ctx.db.query<{ id: string }[]>(
    `SELECT DISTINCT unnest(ids) AS id FROM (${USES}) AS uses (event_id, ids) WHERE event_id = ANY($1)`,
    [eventIds],
  );
  const usedIds = new Set(used.map(({ id }) => id));
  return proposals.flatMap(({ id, eventId }) => {
    const game = games.get(eventId);
    return game ? [{ id, review: new Review(game, items.get(id) ?? [], usedIds) }] : [];
  });
}

function reviewIn(found: { review: Review } | null | undefined): Review {
  if (!found) throw eventNotFound();
  return found.review;
}

export async function findReview(ctx: Context, proposalId: string): Promise<Review> {
  return reviewIn((await findReviews(ctx, [proposalId]))[0]);
}

const loadOne = rowLoader(findReviews, ({ id }) => id);

export async function loadReview(ctx: RequestContext, proposalId: string): Promise<Review> {
  return reviewIn(await loadOne(ctx, proposalId));
}
