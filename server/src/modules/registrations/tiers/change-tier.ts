import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { recordAudit } from '../../audit/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { allocateSeats } from '../allocate-seats.js';
import { findRegistration, lockRegistration } from '../find-registration.js';
import { tierChangedLetter } from '../letters.js';
import { Registration } from '../registration.entity.js';
import { freeTierSeats, isCancellable } from '../seats.js';
import { findTiers, namedTiers } from './read-tiers.js';

export async function changeTier(tx: Transaction, id: string, tierId: string): Promise<Registration> {
  const { event, registration } = await lockRegistration(tx, id);
  const tier = namedTiers(await findTiers(tx, [event.id])).find((candidate) => candidate.id === tierId);
  if (!tier) throw invalidFields({ tierId: 'Ce tarif n’existe pas dans cet événement.' });
  if (!isCancellable(registration, event, tx.now))
    throw new Refusal('INVALID_STATE', 'Cette inscription ne peut plus changer de tarif.');
  if (registration.tierId === tierId) return registration;
  const holdsSeat = registration.status === 'CONFIRMED' || registration.holdUntil !== null;
  if (tier.quota === 0 || (holdsSeat && freeTierSeats(tier) <= 0)) {
    throw invalidFields({
      tierId: `Le tarif ${quoted(tier.name)} n’a plus de place : augmentez d’abord son quota.`,
    });
  }

  const { userId } = registration;
  await tx.db.update(Registration, id, { tierId, priceCents: tier.priceCents });
  await recordAudit(tx, 'registration.tier_changed', { eventId: event.id, userId, details: { tierId } });
  await notifyUsers(tx, [userId], tierChangedLetter(event, tier));
  await allocateSeats(tx, event);
  return findRegistration(tx, id);
}
