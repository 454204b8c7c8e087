import type { SelectQueryBuilder } from 'typeorm';
import { satisfies } from '../../../kernel/access.js';
import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';
import { condition, EVERY_ROW, rowsOfTeam } from '../../../kernel/policy.js';
import { Generation, ModelCall } from './generation.entity.js';

/** The viewer's own, or everyone's for those who run the console. Newest first. */
export function visibleGenerations(ctx: Context): SelectQueryBuilder<Generation> {
  const viewer = ctx.requireViewer();
  const seesAll = satisfies(viewer, { requires: ['ADMIN'], permission: 'ai.manage' }, {});
  return ctx.db
    .createQueryBuilder(Generation, 'generation')
    .where(seesAll ? EVERY_ROW : condition('generation.userId = :viewerId', { viewerId: viewer.id }))
    .orderBy('generation.createdAt', 'DESC')
    .addOrderBy('generation.position', 'DESC');
}

export const loadCalls = listLoader(
  (ctx, ids) =>
    ctx.db
      .createQueryBuilder(ModelCall, 'modelCall')
      .where('modelCall.generationId = ANY(:ids)', { ids })
      .andWhere(rowsOfTeam(ctx.viewer, 'modelCall', 'ORGANIZER', 'STORY'))
      .orderBy('modelCall.position')
      .getMany(),
  (call) => call.generationId,
);
