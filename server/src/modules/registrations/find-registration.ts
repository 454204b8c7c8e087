import { Any } from 'typeorm';
import type { Scope } from '../../kernel/access.js';
import type { Context, Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { findOrRefuse } from '../../kernel/rows.js';
import { isId } from '../../kernel/validation.js';
import { type GameEvent, lockEvent } from '../events/index.js';
import { scopeOfRegistration } from './registration-abilities.js';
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

/** In order of arrival. Refuses them all if one is not of this event. */
export async function findRegistrations(
  ctx: Context,
  eventId: string,
  ids: string[],
): Promise<Registration[]> {
  const found = await ctx.db.find(Registration, {
    where: { eventId, id: Any(ids.filter(isId)) },
    order: { queuePosition: 'ASC' },
  });
  if (found.length < new Set(ids).size) throw new Refusal('NOT_FOUND', 'Inscription non trouvée');
  return found;
}

export async function lockRegistrations(
  tx: Transaction,
  eventId: string,
  ids: string[],
): Promise<{ event: GameEvent; registrations: Registration[] }> {
  const event = await lockEvent(tx, eventId);
  return { event, registrations: await findRegistrations(tx, eventId, ids) };
}

/** The scope of an operation that names a registration. */
export async function scopeOfRegistrationId(
  { registrationId }: { registrationId: string },
  ctx: Context,
): Promise<Scope> {
  return scopeOfRegistration(await findRegistration(ctx, registrationId));
}
