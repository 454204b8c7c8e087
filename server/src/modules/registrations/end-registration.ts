import type { Transaction } from '../../kernel/context.js';
import { DomainEvent } from '../../kernel/domain-event.js';
import type { Letter } from '../accounts/index.js';
import { notifyUsers } from '../inbox/index.js';
import { rereadEvent } from '../events/index.js';
import { allocateSeats } from './allocate-seats.js';
import { Registration } from './registration.entity.js';

/** Emitted under the event's lock. */
export const registrationEnded = new DomainEvent<Registration>();

/** Cancels a registration of a locked event, tells its holder why, and passes its seat on. */
export async function endRegistration(
  tx: Transaction,
  registration: Registration,
  letter: Letter,
): Promise<void> {
  const changes = { status: 'CANCELLED' as const, pendingReason: null, holdUntil: null, cancelledAt: tx.now };
  await tx.db.update(Registration, registration.id, changes);
  await registrationEnded.emit(tx, Object.assign(registration, changes));
  await notifyUsers(tx, [registration.userId], letter);
  await allocateSeats(tx, await rereadEvent(tx, registration.eventId));
}
