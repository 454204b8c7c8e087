import type { Brackets } from 'typeorm';
import type { Context, Transaction } from '../../kernel/context.js';
import { eventNotFound } from '../../kernel/errors.js';
import { EVERY_ROW } from '../../kernel/policy.js';
import { isId } from '../../kernel/validation.js';
import { GameEvent } from './event.entity.js';

/**
 * Every change inside an event starts here: it takes the event's row lock, before any other, and moves the
 * revision that open pages poll. Pass a policy when no `@auth` rule has checked the event.
 */
export async function lockEvent(
  tx: Transaction,
  id: string,
  policy: Brackets = EVERY_ROW,
): Promise<GameEvent> {
  if (!isId(id)) throw eventNotFound();
  const event = await tx.db
    .createQueryBuilder(GameEvent, 'event')
    .where('event.id = :id', { id })
    .andWhere(policy)
    .setLock('for_no_key_update')
    .getOne();
  if (!event) throw eventNotFound();
  await tx.db.increment(GameEvent, { id }, 'revision', 1);
  event.revision += 1;
  return event;
}

/** For money, which can still arrive once its event is deleted. */
export async function lockEventEvenDeleted(tx: Transaction, id: string): Promise<GameEvent> {
  await tx.db.query('UPDATE events SET revision = revision + 1 WHERE id = $1', [id]);
  return tx.db.findOneOrFail(GameEvent, { where: { id }, withDeleted: true });
}

/** With the columns that the database keeps, as they stand now. */
export function rereadEvent(ctx: Context, id: string): Promise<GameEvent> {
  return ctx.db.findOneByOrFail(GameEvent, { id });
}
