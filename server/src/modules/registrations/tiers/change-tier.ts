import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';

import { notifyUsers } from '../../inbox/index.js';
import { allocateSeats } from '../allocate-seats.js';
import { findRegistration, lockRegistration } from '../find-registration.js';
import { confirmIfCovered } from '../held-seats.js';
import { journalRegistrations } from '../journal.js';
import { settleCharges } from '../ledger/settle-charges.js';
import { tierChangedLetter } from '../letters.js';
import { Registration } from '../registration.entity.js';
import { freeTierSeats, holdsSeat, isCancellable } from '../seats.js';
import { findTiers, namedTiers } from './read-tiers.js';

/** The event is locked, and the tier has room. */
export async function moveToTier(
  tx: Transaction,
  registration: Registration,
  tierId: string,
  priceCents: number,
): Promise<void> {
  await tx.db.update(Registration, registration.id, { tierId, priceCents });
  await settleCharges(tx, [registration.id]);
  await journalRegistrations(tx, 'registration.tier_changed', [registration], { tierId });
}

export async function changeTier(tx: Transaction, id: string, tierId: string): Promise<Registration> {
  const { event, registration } = await lockRegistration(tx, id);
  const tier = namedTiers(await findTiers(tx, [event.id])).find((candidate) => candidate.id === tierId);
  if (!tier) throw invalidFields({ tierId: 'Ce tarif n’existe pas dans cet événement.' });
  if (!isCancellable(registration, event, tx.now))
    throw new Refusal('INVALID_STATE', 'Cette inscription ne peut plus changer de tarif.');
  if (registration.tierId === tierId) return registration;

  if (tier.quota === 0 || (holdsSeat(registration) && freeTierSeats(tier) <= 0)) {
    throw invalidFields({
      tierId: `Le tarif ${quoted(tier.name)} n’a plus de place : augmentez d’abord son quota.`,
    });
  }

  await moveToTier(tx, registration, tierId, tier.priceCents);
  await notifyUsers(tx, [registration.userId], tierChangedLetter(event, tier));
  await confirmIfCovered(tx, event, registration);
  await allocateSeats(tx, event);
  return findRegistration(tx, id);
}
