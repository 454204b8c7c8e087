import { satisfies } from '../../kernel/access.js';
import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { recordAudit } from '../audit/index.js';
import { endRegistration } from './end-registration.js';
import { lockRegistration } from './find-registration.js';
import { cancelledLetter, lateCancellationLetter } from './letters.js';
import { Registration } from './registration.entity.js';
import { isCancellable, wouldCancelLate } from './seats.js';

export async function cancelRegistration(tx: Transaction, id: string): Promise<Registration> {
  const { event, registration } = await lockRegistration(tx, id);
  if (registration.status === 'CANCELLED') return registration;
  if (!isCancellable(registration, event, tx.now)) {
    throw new Refusal(
      'INVALID_STATE',
      'Cet événement est terminé : l’inscription ne peut plus être annulée.',
    );
  }

  const { userId } = registration;
  const isByTeam = !satisfies(tx.viewer, { requires: ['SELF'] }, { userId });
  const isLateCancellation = !isByTeam && wouldCancelLate(registration, event, tx.now);
  if (isLateCancellation) await tx.db.update(Registration, id, { isLateCancellation });
  await endRegistration(
    tx,
    registration,
    isLateCancellation ? lateCancellationLetter(event) : cancelledLetter(event, isByTeam),
  );
  if (isByTeam) await recordAudit(tx, 'registration.cancelled', { eventId: event.id, userId });
  return Object.assign(registration, { isLateCancellation });
}
