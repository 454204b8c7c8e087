import { newFindings } from '../game/findings.js';
import { withDrafts } from '../game/game.js';
import { acceptable } from './acceptable.js';
import type { Review } from './review.js';

const MOST_WARNINGS = 50;

/** What the checker would newly find once all that is pending is accepted. */
export function warningsOf(review: Review, eventId: string): string[] {
  const { items, after } = acceptable(review, review.items);
  if (items.length === 0) return [];
  const drafts = items.map((item) => ({
    kind: item.kind,
    key: item.key,
    values: review.valuesIn(after, item),
  }));
  return newFindings(review.game, withDrafts(review.game, drafts), eventId)
    .slice(0, MOST_WARNINGS)
    .map(({ message }) => message);
}
