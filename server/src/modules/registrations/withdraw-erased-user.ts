import { Not } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { GameEvent } from '../events/index.js';
import { closeRegistrations, endRegistration } from './end-registration.js';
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
  for (const found of live) {
    if (!(await tx.db.existsBy(GameEvent, { id: found.eventId }))) {
      // A deleted event cannot be locked, and gives no seat to anyone.
      await closeRegistrations(tx, [found]);
      continue;
    }
    const { event, registration } = await lockRegistration(tx, found.id);
    if (isCancellable(registration, event, tx.now))
      await endRegistration(tx, registration, cancelledLetter(event, false));
  }
}
