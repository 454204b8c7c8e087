import { Not } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { GameEvent } from '../events/index.js';
import { endRegistration } from './end-registration.js';
import { lockRegistration } from './find-registration.js';
import { cancelledLetter } from './letters.js';
import { Registration } from './registration.entity.js';
import { isCancellable } from './seats.js';

/** Frees their upcoming seats. Past registrations stay, so that each event's figures remain true. */
export async function withdrawErasedUser(
  tx: Transaction,
  { userId, isErasure }: { userId: string; isErasure: boolean },
): Promise<void> {
  if (!isErasure) return;
  const live = await tx.db.find(Registration, {
    where: { userId, status: Not('CANCELLED') },
    order: { eventId: 'ASC' },
  });
  for (const { id, eventId } of live) {
    if (!(await tx.db.existsBy(GameEvent, { id: eventId }))) {
      // A deleted event cannot be locked, and gives no seat to anyone.
      await tx.db.update(Registration, id, {
        status: 'CANCELLED',
        cancelledAt: tx.now,
        pendingReason: null,
        holdUntil: null,
      });
      continue;
    }
    const { event, registration } = await lockRegistration(tx, id);
    if (isCancellable(registration, event, tx.now))
      await endRegistration(tx, registration, cancelledLetter(event, false));
  }
}
