import { Any } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { newId } from '../../../kernel/rows.js';
import { rereadEvent } from '../../events/index.js';
import { allocateSeats } from '../allocate-seats.js';
import { findRegistration, lockRegistration } from '../find-registration.js';
import { journalRegistrations } from '../journal.js';
import { Registration } from '../registration.entity.js';
import { isQueued } from '../seats.js';
import { findQueuedRelatives } from './relatives.js';

export async function waitTogether(tx: Transaction, id: string, isOn: boolean): Promise<Registration> {
  const { event, registration } = await lockRegistration(tx, id);
  if (isOn) {
    const relatives = await findQueuedRelatives(tx, [id]);
    if (!isQueued(registration, tx.now) || !relatives.some(({ isWaiting }) => isWaiting))
      throw new Refusal('INVALID_STATE', 'Personne de votre famille n’attend de place avec vous.');
    await tx.db.update(
      Registration,
      { id: Any([id, ...relatives.map(({ registrationId }) => registrationId)]) },
      { status: 'WAITING_LIST', pendingReason: null, holdUntil: null, partyId: newId() },
    );
    await journalRegistrations(tx, 'registration.waits_together', [registration]);
  } else if (registration.partyId) {
    await tx.db.update(Registration, { eventId: event.id, partyId: registration.partyId }, { partyId: null });
  }
  await allocateSeats(tx, await rereadEvent(tx, event.id));
  return findRegistration(tx, id);
}
