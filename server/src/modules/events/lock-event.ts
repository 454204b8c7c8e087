import type { Brackets } from 'typeorm';
import type { Context, Transaction } from '../../kernel/context.js';
import { eventNotFound } from '../../kernel/errors.js';
import { EVERY_ROW } from '../../kernel/policy.js';
import { together } from '../../kernel/together.js';
import { isId } from '../../kernel/validation.js';
import { GameEvent } from './event.entity.js';

const MOVE_REVISION = 'UPDATE events SET revision = revision + 1 WHERE id = $1';

/**
 * Every change inside an event starts here: it takes the event's row lock, before any other, and moves the
 * revision that open pages poll. Pass a policy when no `@auth` rule has checked the event.
 */
export async function lockEvent(
  tx: Transaction,
  id: string,
  policy: Brackets = EVERY_ROW,
): Promise<GameEvent> {
  return (await lockEventAndRead(tx, id, policy, () => undefined))[0];
}

/** For a crowded lock: `read` shares a round trip with the revision. */
export async function lockEventAndRead<Read>(
  tx: Transaction,
  id: string,
  policy: Brackets,
  read: (event: GameEvent) => Read,
): Promise<[GameEvent, Awaited<Read>]> {
  if (!isId(id)) throw eventNotFound();
  const event = await tx.db
    .createQueryBuilder(GameEvent, 'event')
    .where('event.id = :id', { id })
    .andWhere(policy)
    .setLock('for_no_key_update')
    .getOne();
  if (!event) throw eventNotFound();
  event.revision += 1;
  const [result] = await together(read(event), tx.db.query(MOVE_REVISION, [id]));
  return [event, result];
}

/** For what goes on once an event is deleted: money arrives, and dates pass. */
export async function lockEventEvenDeleted(tx: Transaction, id: string): Promise<GameEvent> {
  await tx.db.query(MOVE_REVISION, [id]);
  return tx.db.findOneOrFail(GameEvent, { where: { id }, withDeleted: true });
}

/** With the columns that the database keeps, as they stand now. */
export function rereadEvent(ctx: Context, id: string): Promise<GameEvent> {
  return ctx.db.findOneByOrFail(GameEvent, { id });
}
