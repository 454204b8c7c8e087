import type { Context } from '../../../kernel/context.js';
import { listLoader, rowLoader } from '../../../kernel/loaders.js';
import { type Columns, getRows, Projection } from '../../../kernel/projection.js';
import { charactersVisibleTo, storyVisibleTo } from '../story.policy.js';
import { Character } from './character.entity.js';

export const characterProjection = new Projection<Character>({
  always: ['id', 'eventId'],
  columns: [
    'name',
    'description',
    'isPublic',
    'version',
    'portraitId',
    'importance',
    'kind',
    'gender',
    'writingStatus',
    'isGenerated',
    'isInWhoIsWho',
    'isRequired',
    'isForAdults',
    'contentTags',
  ],
  fields: { writer: ['writerId'], intrigues: [], assignments: [] },
});

export function findCharacters(
  ctx: Context,
  column: 'id' | 'eventId',
  keys: string[],
  columns?: Columns,
): Promise<Character[]> {
  const query = ctx.db
    .createQueryBuilder(Character, 'character')
    .where(`character.${column} = ANY(:keys)`, { keys })
    .andWhere(charactersVisibleTo(ctx.viewer))
    .orderBy('character.position');
  return getRows(query, columns);
}

/** Only what a mention needs. */
export function findDeletedCharacters(ctx: Context, eventIds: string[]): Promise<Character[]> {
  return ctx.db
    .createQueryBuilder(Character, 'character')
    .withDeleted()
    .select(['character.id', 'character.eventId', 'character.name', 'character.gender'])
    .where('character.eventId = ANY(:eventIds) AND character.deletedAt IS NOT NULL', { eventIds })
    .andWhere(storyVisibleTo(ctx.viewer, 'character'))
    .getMany();
}

export const loadCharacter = rowLoader(
  (ctx, ids) => findCharacters(ctx, 'id', ids),
  (character) => character.id,
);

export const loadEventCharacters = listLoader(
  (ctx, eventIds, columns) => findCharacters(ctx, 'eventId', eventIds, columns),
  (character) => character.eventId,
);
