import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';
import { storyVisibleTo } from '../story.policy.js';
import { Assignment } from './assignment.entity.js';

export function liveAssignments(
  ctx: Context,
  column: 'eventId' | 'characterId' | 'registrationId',
  keys: string[],
): Promise<Assignment[]> {
  return ctx.db
    .createQueryBuilder(Assignment, 'assignment')
    .where(`assignment.${column} = ANY(:keys) AND assignment.endedAt IS NULL`, { keys })
    .andWhere(storyVisibleTo(ctx.viewer, 'assignment'))
    .orderBy('assignment.createdAt')
    .addOrderBy('assignment.id')
    .getMany();
}

export const loadCharacterAssignments = listLoader(
  (ctx, characterIds) => liveAssignments(ctx, 'characterId', characterIds),
  (assignment) => assignment.characterId,
);

export const loadRegistrationAssignments = listLoader(
  (ctx, registrationIds) => liveAssignments(ctx, 'registrationId', registrationIds),
  (assignment) => assignment.registrationId,
);
