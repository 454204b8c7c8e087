import type { SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { listLoader, rowLoader } from '../../../kernel/loaders.js';
import { Projection, selectColumns } from '../../../kernel/projection.js';
import { Character } from '../characters/character.entity.js';
import { storyVisibleTo } from '../story.policy.js';
import { Intrigue, IntriguePart, intrigues } from './intrigue.entity.js';

/** In reading order. The joins leave out the parts of deleted intrigues and characters. */
export function liveParts(
  ctx: Context,
  column: 'eventId' | 'intrigueId' | 'characterId',
  keys: string[],
): SelectQueryBuilder<IntriguePart> {
  return ctx.db
    .createQueryBuilder(IntriguePart, 'part')
    .innerJoin(Intrigue, 'intrigue', 'intrigue.id = part.intrigueId')
    .innerJoin(Character, 'character', 'character.id = part.characterId')
    .where(`part.${column} = ANY(:keys)`, { keys })
    .andWhere(storyVisibleTo(ctx.viewer, 'part'))
    .orderBy('intrigue.position')
    .addOrderBy('part.position');
}

export const loadIntrigue = rowLoader(
  (ctx, ids) => intrigues.list(ctx, 'id', ids),
  (intrigue) => intrigue.id,
);

export const loadEventIntrigues = listLoader(
  (ctx, eventIds) => intrigues.list(ctx, 'eventId', eventIds),
  (intrigue) => intrigue.eventId,
);

export const loadIntrigueParts = listLoader(
  (ctx, intrigueIds) => liveParts(ctx, 'intrigueId', intrigueIds).getMany(),
  (part) => part.intrigueId,
);

export const intrigueProjection = new Projection<Intrigue>({
  always: ['id', 'eventId'],
  columns: ['title', 'importance', 'isGenerated', 'version'],
  fields: {},
});

/** Unprojected, each holds only its id: a whole one would come once for each of its characters. */
export const loadCharacterIntrigues = listLoader(
  (ctx, characterIds, columns = ['id']) =>
    selectColumns(liveParts(ctx, 'characterId', characterIds), 'intrigue', columns)
      .addSelect('part.characterId', 'characterId')
      .getRawMany<Intrigue & { characterId: string }>(),
  (row) => row.characterId,
);
