import { In } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { type EventUpdate, GameEvent } from '../../events/index.js';
import type { Registration } from '../../registrations/index.js';
import { Checkout } from './checkout.entity.js';

/** Brings the deadline of open checkouts to now. The next sweep asks the provider, and closes those it can. */
export async function closeCheckouts(
  tx: Transaction,
  whose: { eventId: string } | { registrationId: string } | { accountId: string },
): Promise<void> {
  await tx.db.update(
    Checkout,
    { ...whose, status: 'OPEN' },
    { deadline: tx.now, checkAt: tx.now, url: null },
  );
}

export function closeCheckoutsOfRegistration(tx: Transaction, { id }: Registration): Promise<void> {
  return closeCheckouts(tx, { registrationId: id });
}

export async function closeCheckoutsOfCancelledEvent(
  tx: Transaction,
  { before, after }: EventUpdate,
): Promise<void> {
  if (after.status === 'CANCELLED' && before.status !== 'CANCELLED')
    await closeCheckouts(tx, { eventId: after.id });
}

/** A late payment must find its registration, so such an event is archived rather than purged. */
export async function keepEventWithCheckouts(tx: Transaction, { id: eventId }: GameEvent): Promise<void> {
  if (await tx.db.existsBy(Checkout, { eventId, status: In(['OPEN', 'PROCESSING']) }))
    throw new Refusal(
      'INVALID_STATE',
      'Un paiement en ligne est en cours : attendez son issue pour supprimer cet événement.',
    );
  if (await tx.db.existsBy(Checkout, { eventId }))
    await tx.db.update(GameEvent, eventId, { isArchived: true });
}
