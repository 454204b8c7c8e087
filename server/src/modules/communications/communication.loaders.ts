import { listLoader } from '../../kernel/loaders.js';
import { rowsOfTeam } from '../../kernel/policy.js';
import { Communication } from './communication.entity.js';

export const loadEventCommunications = listLoader(
  (ctx, eventIds) =>
    ctx.db
      .createQueryBuilder(Communication, 'communication')
      .where('communication.eventId = ANY(:eventIds)', { eventIds })
      .andWhere(rowsOfTeam(ctx.viewer, 'communication', 'GAME_MASTER', 'MESSAGES'))
      .orderBy('communication.createdAt', 'DESC')
      .addOrderBy('communication.id')
      .getMany(),
  (communication) => communication.eventId,
);
