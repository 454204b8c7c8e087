import { createContext, use } from 'react';
import type { ItemGraph } from './decisions/item-graph';
import type { Decide } from './decisions/use-decisions';
import type { Ticks } from './decisions/use-ticks';
import type { ReviewedItemFragment } from './review.generated';
import type { ReviewCast } from './use-review-cast';

interface Review {
  graph: ItemGraph<ReviewedItemFragment>;
  cast: ReviewCast;
  ticks: Ticks;
  decide: Decide;
  /** Reads the whole proposal again. */
  reread: () => Promise<unknown>;
}

export const ReviewContext = createContext<Review | null>(null);

export function useReview(): Review {
  const review = use(ReviewContext);
  if (!review) throw new Error('This needs a ReviewDesk above it.');
  return review;
}
