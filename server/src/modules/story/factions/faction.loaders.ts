import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';
import { Character } from '../characters/character.entity.js';
import { factionsVisibleTo, membershipsVisibleTo } from '../story.policy.js';
import { Faction, Membership } from './faction.entity.js';

export function findFactions(ctx: Context, eventIds: string[]): Promise<Faction[]> {
  return ctx.db
    .createQueryBuilder(Faction, 'faction')
    .where('faction.eventId = ANY(:eventIds)', { eventIds })
    .andWhere(factionsVisibleTo(ctx.viewer))
    .orderBy('faction.position')
    .getMany();
}

/** In the characters' order. The joins leave out deleted factions and characters. */
export function findMemberships(
  ctx: Context,
  column: 'eventId' | 'factionId',
  keys: string[],
): Promise<Membership[]> {
  return ctx.db
    .createQueryBuilder(Membership, 'membership')
    .innerJoin(Faction, 'faction', 'faction.id = membership.factionId')
    .innerJoin(Character, 'character', 'character.id = membership.characterId')
    .where(`membership.${column} = ANY(:keys)`, { keys })
    .andWhere(membershipsVisibleTo(ctx.viewer))
    .orderBy('faction.position')
    .addOrderBy('character.position')
    .getMany();
}

export const loadEventFactions = listLoader(findFactions, (faction) => faction.eventId);

export const loadMembers = listLoader(
  (ctx, ids) => findMemberships(ctx, 'factionId', ids),
  (membership) => membership.factionId,
);
