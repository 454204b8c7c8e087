import { groupBy } from '../../../kernel/group-by.js';
import { type Game, rowOf, withDrafts } from '../game/game.js';
import { hasNamesake, requiredBy } from '../game/references.js';
import { draftOf, inKindOrder, type Item } from '../proposals/item.entity.js';
import type { Review } from './review.js';

/** Those of `asked` that can go in together, and the game that they make. */
export function acceptable(review: Review, asked: Item[]): { items: Item[]; after: Game } {
  const free = asked.filter((item) => item.state === 'PENDING' && !review.obstacleOf(item));
  const items: Item[] = [];
  let after = review.game;
  for (const ofKind of groupBy(inKindOrder(free), ({ kind }) => kind).values()) {
    const together = withDrafts(after, ofKind.map(draftOf));
    const fitting = ofKind.filter(
      (item) =>
        requiredBy(item.proposed).every((subject) => rowOf(after, subject)) &&
        !hasNamesake(together, item, item.proposed),
    );
    items.push(...fitting);
    after = withDrafts(after, fitting.map(draftOf));
  }
  return { items, after };
}
