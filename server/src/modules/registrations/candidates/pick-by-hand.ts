import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';

import type { GameEvent } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { allocateSeats, seatOutOfTurn } from '../allocate-seats.js';
import { findRegistration, lockRegistration } from '../find-registration.js';
import { journalRegistrations } from '../journal.js';
import { outcomeLetter } from '../letters.js';
import type { Registration } from '../registration.entity.js';
import { closedReason } from '../seats.js';
import { appendToQueue } from './queue-candidates.js';

type Step = (event: GameEvent, registration: Registration) => Promise<void>;

async function pick(tx: Transaction, id: string, action: string, step: Step): Promise<Registration> {
  const { event, registration } = await lockRegistration(tx, id);
  const closed = closedReason(event, tx.now);
  if (closed) throw new Refusal('REGISTRATION_CLOSED', closed);
  await step(event, registration);
  await journalRegistrations(tx, action, [registration]);
  return findRegistration(tx, id);
}

function requireCandidate({ pendingReason }: Registration): void {
  if (pendingReason !== 'SELECTION')
    throw new Refusal('INVALID_STATE', 'Cette candidature n’attend plus de réponse.');
}

export function offerSeat(tx: Transaction, id: string): Promise<Registration> {
  return pick(tx, id, 'registration.offered', async (event, registration) => {
    if (registration.status !== 'WAITING_LIST')
      throw new Refusal('INVALID_STATE', 'Cette personne n’est plus en liste d’attente.');
    await seatOutOfTurn(tx, event, registration, 'OFFER');
  });
}

export function selectCandidate(tx: Transaction, id: string): Promise<Registration> {
  return pick(tx, id, 'registration.selected', async (event, registration) => {
    requireCandidate(registration);
    await seatOutOfTurn(tx, event, registration, 'SEAT');
    await notifyUsers(tx, [registration.userId], outcomeLetter(event, await findRegistration(tx, id)));
  });
}

export function waitlistCandidate(tx: Transaction, id: string): Promise<Registration> {
  return pick(tx, id, 'registration.waitlisted', async (event, registration) => {
    requireCandidate(registration);
    await appendToQueue(tx, event.id, [id]);
    await allocateSeats(tx, event);
    const queued = await findRegistration(tx, id);
    // Otherwise they have just been mailed an offer.
    if (queued.status === 'WAITING_LIST')
      await notifyUsers(tx, [queued.userId], outcomeLetter(event, queued));
  });
}
