import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { notifyUsers } from '../inbox/index.js';
import { takeSeat } from './allocate-seats.js';
import { findRegistration, lockRegistration } from './find-registration.js';
import { confirmIfCovered } from './held-seats.js';
import { journalRegistrations } from './journal.js';
import { confirmedLetter } from './letters.js';
import type { Registration } from './registration.entity.js';
import { closedReason, hasOpenOffer, isSeated } from './seats.js';

export async function acceptSeatOffer(tx: Transaction, registrationId: string): Promise<Registration> {
  const { event, registration } = await lockRegistration(tx, registrationId);
  if (isSeated(registration)) return registration;
  if (registration.status === 'WAITING_LIST') {
    throw new Refusal('INVALID_STATE', 'Aucune place ne vous est proposée pour le moment.');
  }
  if (!hasOpenOffer(registration, tx.now)) {
    throw new Refusal('OFFER_EXPIRED', 'Cette proposition de place n’est plus valable.');
  }
  const closed = closedReason(event, tx.now);
  if (closed) throw new Refusal('REGISTRATION_CLOSED', closed);

  await takeSeat(tx, registration);
  await journalRegistrations(tx, 'registration.accepted', [registration]);
  const seated = await findRegistration(tx, registrationId);
  if (seated.status === 'CONFIRMED') await notifyUsers(tx, [seated.userId], confirmedLetter(event, seated));
  // They may have paid while they waited.
  return (await confirmIfCovered(tx, event, seated)) ? findRegistration(tx, registrationId) : seated;
}
