import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { notifyUsers } from '../inbox/index.js';
import { lockRegistration } from './find-registration.js';
import { confirmedLetter } from './letters.js';
import { Registration } from './registration.entity.js';
import { closedReason, hasOpenOffer } from './seats.js';

export async function acceptSeatOffer(tx: Transaction, registrationId: string): Promise<Registration> {
  const { event, registration } = await lockRegistration(tx, registrationId);
  if (registration.status === 'CONFIRMED') return registration;
  if (registration.status === 'WAITING_LIST') {
    throw new Refusal('INVALID_STATE', 'Aucune place ne vous est proposée pour le moment.');
  }
  if (!hasOpenOffer(registration, tx.now)) {
    throw new Refusal('OFFER_EXPIRED', 'Cette proposition de place n’est plus valable.');
  }
  const closed = closedReason(event, tx.now);
  if (closed) throw new Refusal('REGISTRATION_CLOSED', closed);

  const changes = { status: 'CONFIRMED' as const, pendingReason: null, holdUntil: null };
  await tx.db.update(Registration, registrationId, changes);
  await notifyUsers(tx, [registration.userId], confirmedLetter(event, registration));
  return Object.assign(registration, changes);
}
