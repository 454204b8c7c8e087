import { Not } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { LIMITS, requireRoom } from '../../kernel/limits.js';
import { newId } from '../../kernel/rows.js';
import { eventsVisibleTo, type GameEvent, lockEvent } from '../events/index.js';
import { notifyUsers } from '../inbox/index.js';
import { allocateSeats } from './allocate-seats.js';
import { tierGate } from './gates/gates.js';
import { findSeating } from './gates/seating.js';
import { outcomeLetter } from './letters.js';
import { Registration } from './registration.entity.js';
import { chooseTier, requireAccessCode, type TierChoice } from './tiers/choose-tier.js';
import type { Tier } from './tiers/tier.entity.js';

async function joinQueue(
  tx: Transaction,
  event: GameEvent,
  tier: Tier,
  isCandidate: boolean,
): Promise<string> {
  const [{ live, last }] = await tx.db.query<[{ live: number; last: number }]>(
    `SELECT count(*) FILTER (WHERE status <> 'CANCELLED') AS live, coalesce(max(queue_position), 0) AS last
     FROM registrations WHERE event_id = $1`,
    [event.id],
  );
  requireRoom(live, LIMITS.registrationsPerEvent, 'inscriptions');
  const id = newId();
  await tx.db.insert(Registration, {
    id,
    eventId: event.id,
    userId: tx.requireViewer().id,
    tierId: tier.id,
    status: isCandidate ? 'PENDING' : 'WAITING_LIST',
    pendingReason: isCandidate ? 'SELECTION' : null,
    queuePosition: last + 1,
    priceCents: tier.isDefault ? event.priceCents : tier.priceCents,
    createdAt: tx.now,
  });
  return id;
}

/** Everyone joins the end of the queue, so a newcomer cannot overtake it. */
export async function register(
  tx: Transaction,
  eventId: string,
  choice: TierChoice = {},
): Promise<Registration> {
  const viewer = tx.requireViewer();
  const event = await lockEvent(tx, eventId, eventsVisibleTo(viewer));
  const existing = await tx.db.findOneBy(Registration, {
    eventId,
    userId: viewer.id,
    status: Not('CANCELLED'),
  });
  if (existing) {
    if (choice.tierId == null || choice.tierId === existing.tierId) return existing;
    throw new Refusal(
      'INVALID_STATE',
      'Vous avez déjà une inscription à un autre tarif : annulez-la d’abord, ou écrivez à l’équipe.',
    );
  }

  const seating = await findSeating(tx, event);
  const tier = chooseTier(seating.tiers, choice);
  const { availability, reason } = tierGate(seating, tier, tx.now);
  if (reason) throw new Refusal('REGISTRATION_CLOSED', reason);
  if (availability === 'FULL')
    throw new Refusal(
      'REGISTRATION_CLOSED',
      'Il ne reste plus de place, et il n’y a pas de liste d’attente.',
    );
  requireAccessCode(tier, choice);

  const id = await joinQueue(tx, event, tier, availability === 'CANDIDACY');
  await allocateSeats(tx, event, new Set([id]));
  const registration = await tx.db.findOneByOrFail(Registration, { id });
  await notifyUsers(tx, [viewer.id], outcomeLetter(event, registration));
  return registration;
}
