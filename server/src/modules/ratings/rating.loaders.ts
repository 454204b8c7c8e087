import { Any } from 'typeorm';
import { listLoader, rowLoader } from '../../kernel/loaders.js';
import { Rating } from './rating.entity.js';

export const loadOwnRating = rowLoader(
  (ctx, eventIds) => ctx.db.findBy(Rating, { eventId: Any(eventIds), userId: ctx.requireViewer().id }),
  (rating) => rating.eventId,
);

export const loadEventRatings = listLoader(
  (ctx, eventIds) =>
    ctx.db.find(Rating, { where: { eventId: Any(eventIds) }, order: { ratedAt: 'DESC', id: 'ASC' } }),
  (rating) => rating.eventId,
);

/** Only the scores that were given. */
export const loadScoreCounts = listLoader(
  (ctx, eventIds) =>
    ctx.db.query<{ eventId: string; score: number; count: number }[]>(
      'SELECT event_id AS "eventId", score, count(*) FROM ratings WHERE event_id = ANY($1) GROUP BY 1, 2',
      [eventIds],
    ),
  (row) => row.eventId,
);
