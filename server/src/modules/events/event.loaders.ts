import type { Context } from '../../kernel/context.js';
import { rowLoader } from '../../kernel/loaders.js';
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

export const loadEvent = rowLoader(findVisibleEvents, (event) => event.id);
