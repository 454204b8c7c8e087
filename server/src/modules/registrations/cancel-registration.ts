import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import type { Letter } from '../accounts/index.js';
import type { GameEvent } from '../events/index.js';
import { endRegistration } from './end-registration.js';
import { lockRegistration } from './find-registration.js';
import { journalRegistrations } from './journal.js';
import { findLedgerLines } from './ledger/balance.js';
import { cancelledLetter, lateCancellationLetter, withBalance } from './letters.js';
import { isOwn } from './registration-abilities.js';
import { Registration } from './registration.entity.js';
import { isCancellable, wouldCancelLate } from './seats.js';
import { findTerms } from './terms/payment-terms.entity.js';
import { quoteCancellation, refundPercent } from './terms/refund-schedule.js';

export function requireCancellable(registration: Registration, event: GameEvent, now: Date): void {
  if (!isCancellable(registration, event, now))
    throw new Refusal(
      'INVALID_STATE',
      'Cet événement est terminé : l’inscription ne peut plus être annulée.',
    );
}

interface Cancellation {
  isByTeam: boolean;
  onRequest: boolean;
}

/** Marks what the refund schedule keeps, before the registration is closed. Gives the letter that says so. */
export async function applySchedule(
  tx: Transaction,
  event: GameEvent,
  registration: Registration,
  { isByTeam, onRequest }: Cancellation,
): Promise<Letter> {
  const { id } = registration;
  const isLateCancellation = (!isByTeam || onRequest) && wouldCancelLate(registration, event, tx.now);
  const percent = isLateCancellation ? refundPercent(event, await findTerms(tx, event.id), tx.now) : 100;
  const { keptCents, dueCents } = quoteCancellation(registration, await findLedgerLines(tx, [id]), percent);
  if (isLateCancellation) {
    await tx.db.update(Registration, id, { isLateCancellation, keptCents });
    Object.assign(registration, { isLateCancellation, keptCents });
  }
  const letter = isLateCancellation
    ? lateCancellationLetter(event, percent)
    : cancelledLetter(event, isByTeam && !onRequest);
  return event.status === 'CANCELLED' ? letter : withBalance(letter, dueCents);
}

export async function cancelRegistration(
  tx: Transaction,
  id: string,
  onRequest = false,
): Promise<Registration> {
  const { event, registration } = await lockRegistration(tx, id);
  if (registration.status === 'CANCELLED') return registration;
  requireCancellable(registration, event, tx.now);

  const isByTeam = !isOwn(tx, registration);
  const letter = await applySchedule(tx, event, registration, { isByTeam, onRequest });
  await endRegistration(tx, registration, letter);
  await journalRegistrations(tx, isByTeam ? 'registration.cancelled' : 'registration.withdrawn', [
    registration,
  ]);
  return registration;
}
