import { Any } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { DomainEvent } from '../../kernel/domain-event.js';
import type { Letter } from '../accounts/index.js';
import { notifyUsers } from '../inbox/index.js';
import { rereadEvent } from '../events/index.js';
import { allocateSeats } from './allocate-seats.js';
import { settleCharges } from './ledger/settle-charges.js';
import { ChosenOption } from './options/chosen-option.entity.js';
import { Registration } from './registration.entity.js';

/** Emitted under the event's lock. */
export const registrationEnded = new DomainEvent<Registration>();

/** Cancels registrations of a locked event. The caller passes their seats on. */
export async function closeRegistrations(tx: Transaction, registrations: Registration[]): Promise<void> {
  const ids = registrations.map(({ id }) => id);
  const changes = {
    status: 'CANCELLED' as const,
    pendingReason: null,
    holdUntil: null,
    partyId: null,
    cancelledAt: tx.now,
  };
  await tx.db.update(Registration, { id: Any(ids) }, changes);
  await tx.db.delete(ChosenOption, { registrationId: Any(ids) });
  await settleCharges(tx, ids);
  for (const registration of registrations)
    await registrationEnded.emit(tx, Object.assign(registration, changes));
}

/** Cancels a registration of a locked event, tells its holder why, and passes its seat on. */
export async function endRegistration(
  tx: Transaction,
  registration: Registration,
  letter: Letter,
): Promise<void> {
  await closeRegistrations(tx, [registration]);
  await notifyUsers(tx, [registration.userId], letter);
  await allocateSeats(tx, await rereadEvent(tx, registration.eventId));
}
