import type { Context, Transaction } from '../../kernel/context.js';
import { findOrRefuse } from '../../kernel/rows.js';
import { type GameEvent, lockEvent } from '../events/index.js';
import { Registration } from './registration.entity.js';

export function findRegistration(ctx: Context, id: string): Promise<Registration> {
  return findOrRefuse(ctx.db, Registration, id, 'Inscription non trouvée');
}

/** Locks its event, then reads it again: it may have changed during the wait. */
export async function lockRegistration(
  tx: Transaction,
  id: string,
): Promise<{ event: GameEvent; registration: Registration }> {
  const event = await lockEvent(tx, (await findRegistration(tx, id)).eventId);
  return { event, registration: await findRegistration(tx, id) };
}
