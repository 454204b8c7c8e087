import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';
import { Character } from '../characters/character.entity.js';
import { storyVisibleTo } from '../story.policy.js';
import { Relationship } from './relationship.entity.js';

/** The joins leave out those of a deleted character. */
export function findRelationships(ctx: Context, eventIds: string[]): Promise<Relationship[]> {
  return ctx.db
    .createQueryBuilder(Relationship, 'relationship')
    .innerJoin(Character, 'a', 'a.id = relationship.characterAId')
    .innerJoin(Character, 'b', 'b.id = relationship.characterBId')
    .where('relationship.eventId = ANY(:eventIds)', { eventIds })
    .andWhere(storyVisibleTo(ctx.viewer, 'relationship'))
    .orderBy('relationship.position')
    .getMany();
}

export const loadEventRelationships = listLoader(findRelationships, (relationship) => relationship.eventId);
