import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { eventIdsWithStanding, teamEventIds } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import { applyFilters } from '../../kernel/filters.js';
import { fetchPage, type Page, type PageArgs } from '../../kernel/paging.js';
import { optionalDay, optionalLine, parseInput, tagsSchema } from '../../kernel/validation.js';
import { DISPLAY_STATUS_SQL, IS_OVER_SQL } from './event-state.js';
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
  return fetchPage(query.orderBy('event.eventDate', isPast ? 'DESC' : 'ASC'), paging);
}

export async function listEventTags(ctx: Context): Promise<string[]> {
  const rows = await listedEvents(ctx)
    .andWhere("event.status <> 'CANCELLED'")
    .select('unnest(event.tags)', 'tag')
    .distinct()
    .getRawMany<{ tag: string }>();
  return rows.map(({ tag }) => tag).sort((a, b) => a.localeCompare(b, 'fr'));
}
