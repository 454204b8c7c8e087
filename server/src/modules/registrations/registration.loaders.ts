import type { SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../kernel/context.js';
import { listLoader, rowLoader } from '../../kernel/loaders.js';
import { getRows, Projection } from '../../kernel/projection.js';
import { Registration } from './registration.entity.js';
import { registrationsVisibleTo } from './registration.policy.js';

export const registrationProjection = new Projection<Registration>({
  always: ['id', 'eventId', 'userId'],
  columns: ['status', 'pendingReason', 'holdUntil', 'createdAt', 'checkedInAt'],
  fields: { user: [], waitingPosition: ['status'] },
});

function visibleBy(ctx: Context, column: 'id' | 'eventId', keys: string[]): SelectQueryBuilder<Registration> {
  return ctx.db
    .createQueryBuilder(Registration, 'registration')
    .where(`registration.${column} = ANY(:keys)`, { keys })
    .andWhere(registrationsVisibleTo(ctx.viewer));
}

export const loadRegistration = rowLoader(
  (ctx, ids) => visibleBy(ctx, 'id', ids).getMany(),
  (registration) => registration.id,
);

export const loadEventRegistrations = listLoader(
  (ctx, eventIds, columns) =>
    getRows(visibleBy(ctx, 'eventId', eventIds).orderBy('registration.queuePosition'), columns),
  (registration) => registration.eventId,
);

export const loadOwnRegistration = rowLoader(
  (ctx, eventIds) =>
    visibleBy(ctx, 'eventId', eventIds)
      .andWhere("registration.userId = :userId AND registration.status <> 'CANCELLED'", {
        userId: ctx.requireViewer().id,
      })
      .getMany(),
  (registration) => registration.eventId,
);

export const loadChildRegistrations = listLoader(
  (ctx, eventIds) =>
    visibleBy(ctx, 'eventId', eventIds)
      .andWhere("registration.userId = ANY(:wardIds) AND registration.status <> 'CANCELLED'", {
        wardIds: ctx.requireViewer().wardIds,
      })
      .orderBy('registration.queuePosition')
      .getMany(),
  (registration) => registration.eventId,
);

/** By registration id. Ranks among those who wait for the same tier, and reveals only the number. */
export const loadWaitingRank = rowLoader(
  (ctx, ids) =>
    ctx.db.query<{ id: string; rank: number }[]>(
      `SELECT id, rank FROM (
         SELECT id, row_number() OVER (PARTITION BY tier_id ORDER BY queue_position) AS rank
         FROM registrations
         WHERE status = 'WAITING_LIST' AND event_id IN (SELECT event_id FROM registrations WHERE id = ANY($1))
       ) waiting WHERE id = ANY($1)`,
      [ids],
    ),
  (row) => row.id,
);
