import { Any } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { quoted } from '../../kernel/french.js';
import { freeSeats, type GameEvent } from '../events/index.js';
import { notifyUsers } from '../inbox/index.js';
import { offerLetter } from './letters.js';
import { Registration } from './registration.entity.js';
import { closedReason, freeTierSeats, offerDeadline, whoFits } from './seats.js';
import { findTiers } from './tiers/read-tiers.js';
import { Tier } from './tiers/tier.entity.js';

// Only this file gives seats. Each `event` is locked and freshly read.

type Gift = 'SEAT' | 'OFFER';

async function give(
  tx: Transaction,
  event: GameEvent,
  registration: Registration,
  gift: Gift,
): Promise<void> {
  if (gift === 'SEAT') {
    await tx.db.update(Registration, registration.id, { status: 'CONFIRMED', pendingReason: null });
    return;
  }
  const holdUntil = offerDeadline(event, tx.now);
  await tx.db.update(Registration, registration.id, { status: 'PENDING', pendingReason: 'OFFER', holdUntil });
  await notifyUsers(tx, [registration.userId], offerLetter(event, registration, holdUntil));
}

/**
 * Serves the queue in order until the seats run out. A newcomer who is reached is confirmed. Someone who had
 * to wait gets an offer; while offers are paused, their seat just stays free.
 */
export async function allocateSeats(
  tx: Transaction,
  event: GameEvent,
  newcomerIds: ReadonlySet<string> = new Set(),
): Promise<void> {
  if (freeSeats(event) <= 0 || closedReason(event, tx.now)) return;
  const tiers = (await findTiers(tx, [event.id])).filter((tier) => freeTierSeats(tier) > 0);
  const queue = await tx.db.find(Registration, {
    where: { tierId: Any(tiers.map(({ id }) => id)), status: 'WAITING_LIST' },
    order: { queuePosition: 'ASC' },
  });
  for (const registration of whoFits(queue, event, tiers)) {
    if (newcomerIds.has(registration.id)) await give(tx, event, registration, 'SEAT');
    else if (!event.offersPaused) await give(tx, event, registration, 'OFFER');
  }
}

/** The team's own choice, within the same limits. */
export async function seatOutOfTurn(
  tx: Transaction,
  event: GameEvent,
  registration: Registration,
  gift: Gift,
): Promise<void> {
  if (freeSeats(event) <= 0)
    throw new Refusal('INVALID_STATE', 'L’événement est complet : ajoutez d’abord des places.');
  const tier = await tx.db.findOneByOrFail(Tier, { id: registration.tierId });
  if (freeTierSeats(tier) <= 0) {
    throw new Refusal(
      'INVALID_STATE',
      `Le tarif ${quoted(tier.name)} est complet : augmentez d’abord son quota.`,
    );
  }
  await give(tx, event, registration, gift);
}
