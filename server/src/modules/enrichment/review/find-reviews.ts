import { Any } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { eventNotFound } from '../../../kernel/errors.js';
import { groupBy } from '../../../kernel/group-by.js';
import { rowLoader } from '../../../kernel/loaders.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { findGames } from '../game/read-game.js';
import { findItems } from '../proposals/find-proposals.js';
import { Proposal } from '../proposals/proposal.entity.js';
import { Review } from './review.js';
import { findUsedIds } from './used-ids.js';

async function findReviews(ctx: Context, ids: string[]): Promise<{ id: string; review: Review }[]> {
  const proposals = await ctx.db.findBy(Proposal, { id: Any(ids) });
  const eventIds = [...new Set(proposals.map(({ eventId }) => eventId))];
  const games = await findGames(ctx, eventIds);
  const items = groupBy(await findItems(ctx, ids), ({ proposalId }) => proposalId);
  const usedIds = await findUsedIds(ctx, eventIds);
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
