import { z } from 'zod';
import { hasStanding } from '../../kernel/access.js';
import type { Context, Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { newId } from '../../kernel/rows.js';
import { integerBetween, optionalText, parseInput } from '../../kernel/validation.js';
import { type GameEvent, isOver, lockEvent } from '../events/index.js';
import { Rating } from './rating.entity.js';

const ratingSchema = z.object({
  score: integerBetween('La note', 1, 5),
  review: optionalText('L’avis', 5_000),
});

export function canRate({ viewer, now }: Context, event: GameEvent): boolean {
  return hasStanding(viewer, event.id, ['PARTICIPANT']) && event.status !== 'CANCELLED' && isOver(event, now);
}

export async function rateEvent(
  tx: Transaction,
  eventId: string,
  input: { score: number; review?: string | null },
): Promise<GameEvent> {
  const { score, review = null } = parseInput(ratingSchema, input);
  const event = await lockEvent(tx, eventId);
  if (!canRate(tx, event)) throw new Refusal('INVALID_STATE', 'Un événement ne se note qu’une fois joué.');
  const author = { eventId, userId: tx.requireViewer().id };
  const id = (await tx.db.findOneBy(Rating, author))?.id ?? newId();
  await tx.db.upsert(Rating, { ...author, id, score, review, ratedAt: tx.now }, ['id']);
  return event;
}
