import { subHours } from 'date-fns/subHours';
import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { eventIdsWithStanding, teamEventIds } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import { applyFilters } from '../../kernel/filters.js';
import { alphabetically } from '../../kernel/french.js';
import { fetchPage, type Page, type PageArgs } from '../../kernel/paging.js';
import { optionalDay, optionalLine, parseInput, tagsSchema } from '../../kernel/validation.js';
import { MAX_DURATION_HOURS } from './editing/event-fields.js';
import { DISPLAY_STATUS_SQL, IS_OVER_SQL, START_SQL } from './event-state.js';
import { GameEvent } from './event.entity.js';
import type { EventFilter } from './event.inputs.js';
import { eventsListedFor } from './event.policy.js';

const LOCAL_DAY = 'CAST(event.eventDate AT TIME ZONE event.timeZone AS date)';

/** Each applies when its filter has a value. */
const CONDITIONS = {
  search: 'event.search_text LIKE search_pattern(:search)',
  location: 'search_fold(event.location) LIKE search_pattern(:location)',
  status: `${DISPLAY_STATUS_SQL} = :status`,
  difficulty: 'event.difficulty = :difficulty',
  minPriceCents: 'event.priceCents >= :minPriceCents',
  maxPriceCents: 'event.priceCents <= :maxPriceCents',
  from: `${LOCAL_DAY} >= :from`,
  to: `${LOCAL_DAY} <= :to`,
  tags: 'event.tags && :tags',
};

const textFilters = z.object({
  search: optionalLine('La recherche'),
  location: optionalLine('Le lieu'),
  from: optionalDay('La date de début'),
  to: optionalDay('La date de fin'),
  tags: tagsSchema.nullish().transform((tags) => (tags?.length ? tags : null)),
});

export function listedEvents(ctx: Context): SelectQueryBuilder<GameEvent> {
  return ctx.db
    .createQueryBuilder(GameEvent, 'event')
    .where(eventsListedFor(ctx.viewer))
    .setParameter('now', ctx.now);
}

export function listEvents(ctx: Context, filter: EventFilter, paging: PageArgs): Promise<Page<GameEvent>> {
  const values: Record<string, unknown> = { ...filter, ...parseInput(textFilters, filter) };
  const isPast = filter.period ? filter.period === 'PAST' : filter.status === 'COMPLETED';

  const query = listedEvents(ctx).andWhere(isPast ? IS_OVER_SQL : `NOT ${IS_OVER_SQL}`);
  // Changes no answer, but lets the index skip the past years.
  const earliest: Date = subHours(ctx.now, MAX_DURATION_HOURS);
  if (!isPast) query.andWhere(`${START_SQL} > :earliest`, { earliest });
  applyFilters(query, CONDITIONS, values);
  if (filter.involvement) {
    const involvedIds =
      filter.involvement === 'TEAM'
        ? teamEventIds(ctx.viewer, 'GAME_MASTER')
        : eventIdsWithStanding(ctx.viewer, ['PARTICIPANT', 'REGISTRANT']);
    query.andWhere('event.id = ANY(:involvedIds)', { involvedIds });
  } else {
    query.andWhere("event.status <> 'CANCELLED'");
  }
  return fetchPage(query.orderBy(START_SQL, isPast ? 'DESC' : 'ASC'), paging);
}

/** Hops from one tag to the next in their index, and looks for one listed event of each. */
export async function listEventTags(ctx: Context): Promise<string[]> {
  const bearer = listedEvents(ctx)
    .select('event.id')
    .andWhere("event.id = tagged.event_id AND event.status <> 'CANCELLED'");
  const rows = await ctx.db
    .createQueryBuilder()
    .addCommonTableExpression(
      `SELECT min(tag) FROM event_tags
       UNION ALL SELECT (SELECT min(tag) FROM event_tags WHERE tag > known.tag) FROM known WHERE tag IS NOT NULL`,
      'known',
      { recursive: true, columnNames: ['tag'] },
    )
    .select('known.tag', 'tag')
    .from('known', 'known')
    // Scalar subqueries, since the planner may turn an EXISTS into a join of the whole tables.
    .where(
      `(SELECT TRUE FROM event_tags tagged WHERE tagged.tag = known.tag AND (${bearer.getQuery()}) IS NOT NULL
        ORDER BY tagged.event_id LIMIT 1)`,
      bearer.getParameters(),
    )
    .getRawMany<{ tag: string }>();
  return rows.map(({ tag }) => tag).sort(alphabetically);
}
