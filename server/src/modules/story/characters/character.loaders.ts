import type { Context } from '../../../kernel/context.js';
import { listLoader, rowLoader } from '../../../kernel/loaders.js';
import { charactersVisibleTo, storyVisibleTo } from '../story.policy.js';
import { Character } from './character.entity.js';

export function findCharacters(ctx: Context, column: 'id' | 'eventId', keys: string[]): Promise<Character[]> {
  return ctx.db
    .createQueryBuilder(Character, 'character')
    .where(`character.${column} = ANY(:keys)`, { keys })
    .andWhere(charactersVisibleTo(ctx.viewer))
    .orderBy('character.position')
    .getMany();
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
  (ctx, eventIds) => findCharacters(ctx, 'eventId', eventIds),
  (character) => character.eventId,
);
