import { rowLoader } from '../../kernel/loaders.js';
import { isId } from '../../kernel/validation.js';
import { GameEvent } from './event.entity.js';
import { eventsVisibleTo } from './event.policy.js';

export const loadEvent = rowLoader(
  (ctx, ids) =>
    ctx.db
      .createQueryBuilder(GameEvent, 'event')
      .where('event.id = ANY(:ids)', { ids: ids.filter(isId) })
      .andWhere(eventsVisibleTo(ctx.viewer))
      .getMany(),
  (event) => event.id,
);
