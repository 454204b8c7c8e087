import { z } from 'zod';
import { eventIdsWithStanding, teamEventIds } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import { type Page, type PageArgs, pageWindow } from '../../kernel/paging.js';
import { optionalLine, parseInput } from '../../kernel/validation.js';
import { GameEvent } from './event.entity.js';
import type { EventFilter } from './event.inputs.js';
import { eventsListedFor } from './event.policy.js';

const IS_OVER = "(event.status = 'COMPLETED' OR coalesce(event.endsAt <= :now, FALSE))";

const filterSchema = z.object({ search: optionalLine('La recherche') });

export async function listEvents(
  ctx: Context,
  filter: EventFilter,
  paging: PageArgs,
): Promise<Page<GameEvent>> {
  const { search } = parseInput(filterSchema, filter);
  const { offset, limit } = pageWindow(paging);
  const isPast = filter.period === 'PAST';

  const query = ctx.db
    .createQueryBuilder(GameEvent, 'event')
    .where(eventsListedFor(ctx.viewer))
    .andWhere(isPast ? IS_OVER : `NOT ${IS_OVER}`, { now: ctx.now });
  if (search) query.andWhere('event.search_text LIKE search_pattern(:search)', { search });
  if (filter.involvement) {
    const involvedIds =
      filter.involvement === 'TEAM'
        ? teamEventIds(ctx.viewer, 'GAME_MASTER')
        : eventIdsWithStanding(ctx.viewer, ['PARTICIPANT', 'REGISTRANT']);
    query.andWhere('event.id = ANY(:involvedIds)', { involvedIds });
  } else {
    query.andWhere("event.status <> 'CANCELLED'");
  }

  const total = await query.getCount();
  const items = await query
    .orderBy('event.eventDate', isPast ? 'DESC' : 'ASC')
    .addOrderBy('event.id')
    .offset(offset)
    .limit(limit)
    .getMany();
  return { items, total };
}
