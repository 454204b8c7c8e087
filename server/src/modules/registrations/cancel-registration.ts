import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import type { GameEvent } from '../events/index.js';
import { endRegistration } from './end-registration.js';
import { lockRegistration } from './find-registration.js';
import { journalRegistrations } from './journal.js';
import { cancelledLetter, lateCancellationLetter } from './letters.js';
import { isOwn } from './registration-abilities.js';
import { Registration } from './registration.entity.js';
import { isCancellable, wouldCancelLate } from './seats.js';

export function requireCancellable(registration: Registration, event: GameEvent, now: Date): void {
  if (!isCancellable(registration, event, now))
    throw new Refusal(
      'INVALID_STATE',
      'Cet événement est terminé : l’inscription ne peut plus être annulée.',
    );
}

export async function cancelRegistration(tx: Transaction, id: string): Promise<Registration> {
  const { event, registration } = await lockRegistration(tx, id);
  if (registration.status === 'CANCELLED') return registration;
  requireCancellable(registration, event, tx.now);

  const isByTeam = !isOwn(tx, registration);
  const isLateCancellation = !isByTeam && wouldCancelLate(registration, event, tx.now);
  if (isLateCancellation) await tx.db.update(Registration, id, { isLateCancellation });
  await endRegistration(
    tx,
    registration,
    isLateCancellation ? lateCancellationLetter(event) : cancelledLetter(event, isByTeam),
  );
  await journalRegistrations(tx, isByTeam ? 'registration.cancelled' : 'registration.withdrawn', [
    registration,
  ]);
  return Object.assign(registration, { isLateCancellation });
}
