import type { Transaction } from '../../kernel/context.js';
import { notifyUsers } from '../inbox/index.js';
import { freeSeats, type GameEvent } from '../events/index.js';
import { offerLetter } from './letters.js';
import { Registration } from './registration.entity.js';
import { closedReason, offerDeadline } from './seats.js';

/**
 * The only function that gives seats. It serves the queue in order until the seats run out: a newcomer who
 * is reached is confirmed, and someone who had to wait gets an offer. `event` is locked and freshly read.
 */
export async function allocateSeats(tx: Transaction, event: GameEvent, newcomerId?: string): Promise<void> {
  const seats = freeSeats(event);
  if (seats <= 0 || closedReason(event, tx.now)) return;

  const served = await tx.db.find(Registration, {
    where: { eventId: event.id, status: 'WAITING_LIST' },
    order: { queuePosition: 'ASC' },
    take: Number.isFinite(seats) ? seats : undefined,
  });
  const holdUntil = offerDeadline(event, tx.now);
  for (const registration of served) {
    if (registration.id === newcomerId) {
      await tx.db.update(Registration, registration.id, { status: 'CONFIRMED' });
    } else {
      await tx.db.update(Registration, registration.id, {
        status: 'PENDING',
        pendingReason: 'OFFER',
        holdUntil,
      });
      await notifyUsers(tx, [registration.userId], offerLetter(event, registration, holdUntil));
    }
  }
}
