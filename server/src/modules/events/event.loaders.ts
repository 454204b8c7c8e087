import type { Context } from '../../kernel/context.js';
import { eventNotFound } from '../../kernel/errors.js';
import { rowLoader } from '../../kernel/loaders.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { isId } from '../../kernel/validation.js';
import { GameEvent } from './event.entity.js';
import { eventsVisibleTo } from './event.policy.js';

function findVisibleEvents(ctx: Context, ids: string[]): Promise<GameEvent[]> {
  return ctx.db
    .createQueryBuilder(GameEvent, 'event')
    .where('event.id = ANY(:ids)', { ids: ids.filter(isId) })
    .andWhere(eventsVisibleTo(ctx.viewer))
    .getMany();
}

export async function findVisibleEvent(ctx: Context, id: string): Promise<GameEvent | null> {
  return (await findVisibleEvents(ctx, [id]))[0] ?? null;
}

/** Reads the row afresh, where `requireEvent` would give the request's copy. */
export async function requireVisibleEvent(ctx: Context, id: string): Promise<GameEvent> {
  const event = await findVisibleEvent(ctx, id);
  if (!event) throw eventNotFound();
  return event;
}

export const loadEvent = rowLoader(findVisibleEvents, (event) => event.id);

export async function requireEvent(ctx: RequestContext, id: string): Promise<GameEvent> {
  const event = await loadEvent(ctx, id);
  if (!event) throw eventNotFound();
  return event;
}
