import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';
import { Character } from '../characters/character.entity.js';
import { storyVisibleTo } from '../story.policy.js';
import { Appearance, GamePhase, phases } from './game-phase.entity.js';
import { startMinute } from './phase-times.js';

export async function findPhases(ctx: Context, eventIds: string[]): Promise<GamePhase[]> {
  return (await phases.list(ctx, 'eventId', eventIds)).sort((a, b) => startMinute(a) - startMinute(b));
}

/** In the characters' order. The joins leave out deleted phases and characters. */
export function findAppearances(ctx: Context, eventIds: string[]): Promise<Appearance[]> {
  return ctx.db
    .createQueryBuilder(Appearance, 'appearance')
    .innerJoin(GamePhase, 'phase', 'phase.id = appearance.phaseId')
    .innerJoin(Character, 'character', 'character.id = appearance.characterId')
    .where('appearance.eventId = ANY(:eventIds)', { eventIds })
    .andWhere(storyVisibleTo(ctx.viewer, 'appearance'))
    .orderBy('character.position')
    .addOrderBy('phase.position')
    .getMany();
}

export const loadEventPhases = listLoader(findPhases, ({ eventId }) => eventId);

export const loadEventAppearances = listLoader(findAppearances, ({ eventId }) => eventId);
