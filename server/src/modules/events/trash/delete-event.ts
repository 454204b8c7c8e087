import { addHours } from 'date-fns/addHours';
import { Field, ID, ObjectType } from 'type-graphql';
import type { SelectQueryBuilder } from 'typeorm';
import { hasTeamRights } from '../../../kernel/access.js';
import type { Context, Transaction } from '../../../kernel/context.js';
import { eventNotFound } from '../../../kernel/errors.js';
import { isId } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { eventDeleting } from '../domain-events.js';
import { GameEvent } from '../event.entity.js';
import { lockEvent, rereadEvent } from '../lock-event.js';

const UNDO_HOURS = 30 * 24;
/** As long as French law asks accounts to be kept. */
const ARCHIVE_HOURS = 3_653 * 24;

@ObjectType()
export class DeletedEvent {
  @Field(() => ID) id!: string;
  @Field(() => String) title!: string;
  @Field(() => Date) restorableUntil!: Date;
  @Field(() => Boolean) isArchived!: boolean;
}

/** Reads the parameter `now`. It has no alias, so that it also serves an update. */
export const IS_PAST_UNDO_SQL = `deleted_at + make_interval(hours => CASE WHEN is_archived THEN ${ARCHIVE_HOURS} ELSE ${UNDO_HOURS} END) <= :now`;

export function restorable(ctx: Context): SelectQueryBuilder<GameEvent> {
  return ctx.db
    .createQueryBuilder(GameEvent, 'event')
    .withDeleted()
    .where(`event.deletedAt IS NOT NULL AND NOT ${IS_PAST_UNDO_SQL} AND NOT event.isPurged`, {
      now: ctx.now,
    });
}

export function asDeleted({ id, title, isArchived }: GameEvent, deletedAt: Date): DeletedEvent {
  return {
    id,
    title,
    isArchived,
    restorableUntil: addHours(deletedAt, isArchived ? ARCHIVE_HOURS : UNDO_HOURS),
  };
}

export async function listDeletedEvents(ctx: Context): Promise<DeletedEvent[]> {
  const events = await restorable(ctx)
    .andWhere({ ownerId: ctx.requireViewer().id })
    .orderBy('event.deletedAt', 'DESC')
    .addOrderBy('event.id')
    .getMany();
  return events.map((event) => asDeleted(event, event.deletedAt ?? ctx.now));
}

export async function deleteEvent(tx: Transaction, id: string): Promise<DeletedEvent> {
  const event = await lockEvent(tx, id);
  await eventDeleting.emit(tx, event);
  const deleted = asDeleted(await rereadEvent(tx, id), tx.now);
  await tx.db.update(GameEvent, id, { deletedAt: tx.now });
  await recordAudit(tx, 'event.deleted', { eventId: id });
  return deleted;
}

/** Nobody has a standing in a deleted event, so no `@auth` rule can check its owner. */
export async function restoreEvent(tx: Transaction, id: string): Promise<GameEvent> {
  const viewer = tx.requireViewer();
  const event = isId(id) ? await restorable(tx).andWhere({ id }).setLock('for_no_key_update').getOne() : null;
  const moderates = hasTeamRights(viewer, id, 'OWNER', undefined, 'events.moderate');
  if (!event || (event.ownerId !== viewer.id && !moderates)) throw eventNotFound();
  await tx.db.update(GameEvent, id, { deletedAt: null });
  await recordAudit(tx, 'event.restored', { eventId: id });
  return lockEvent(tx, id);
}
