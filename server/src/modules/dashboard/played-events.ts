import type { SelectQueryBuilder } from 'typeorm';
import { eventIdsWithStanding } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import { type GameEvent, IS_OVER_SQL, listedEvents, START_SQL } from '../events/index.js';

const MOST_RECOMMENDATIONS = 6;

/** The events in which the viewer has a confirmed seat, on one side of today. */
export function seatedEvents(ctx: Context, period: 'UPCOMING' | 'PAST'): SelectQueryBuilder<GameEvent> {
  return listedEvents(ctx)
    .andWhere("event.id = ANY(:seatedIds) AND event.status <> 'CANCELLED'", {
      seatedIds: eventIdsWithStanding(ctx.viewer, ['PARTICIPANT']),
    })
    .andWhere(period === 'PAST' ? IS_OVER_SQL : `NOT ${IS_OVER_SQL}`);
}

/** A tag weighs as many times as the viewer played it. */
export async function recommendEvents(ctx: Context): Promise<GameEvent[]> {
  const playedTags = (await seatedEvents(ctx, 'PAST').getMany()).flatMap(({ tags }) => tags);
  return listedEvents(ctx)
    .andWhere("event.visibility = 'PUBLIC' AND event.status IN ('PLANNED', 'CONFIRMED')")
    .andWhere(`${START_SQL} > :now AND event.tags && :playedTags`, { playedTags })
    .andWhere('event.id <> ALL(:knownIds)', { knownIds: [...ctx.requireViewer().standingsByEvent.keys()] })
    .addSelect(
      '(SELECT count(*) FROM unnest(CAST(:playedTags AS text[])) tag WHERE tag = ANY(event.tags))',
      'affinity',
    )
    .orderBy('affinity', 'DESC')
    .addOrderBy('event.eventDate')
    .addOrderBy('event.id')
    .limit(MOST_RECOMMENDATIONS)
    .getMany();
}
