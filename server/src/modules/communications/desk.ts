import type { Context, Transaction } from '../../kernel/context.js';
import { findOrRefuse } from '../../kernel/rows.js';
import { type GameEvent, lockEvent, requireVisibleEvent } from '../events/index.js';
import { Communication } from './communication.entity.js';

/** Where a message is written from: an event, or null for the platform. */
export type Desk = GameEvent | null;

export function timeZoneOf(desk: Desk): string {
  return desk?.timeZone ?? 'Europe/Paris';
}

export async function findDesk(ctx: Context, eventId: string | null | undefined): Promise<Desk> {
  return eventId == null ? null : requireVisibleEvent(ctx, eventId);
}

export async function lockDesk(tx: Transaction, eventId: string | null | undefined): Promise<Desk> {
  if (eventId != null) return lockEvent(tx, eventId);
  await tx.db.query("SELECT pg_advisory_xact_lock(hashtext('coulisses:communications'))");
  return null;
}

export function findCommunication(ctx: Context, id: string): Promise<Communication> {
  return findOrRefuse(ctx.db, Communication, id, 'Message non trouvé');
}

/** Locks its desk, then reads it again: it may have left during the wait. */
export async function lockCommunication(
  tx: Transaction,
  id: string,
): Promise<{ desk: Desk; communication: Communication }> {
  const desk = await lockDesk(tx, (await findCommunication(tx, id)).eventId);
  return { desk, communication: await findCommunication(tx, id) };
}
