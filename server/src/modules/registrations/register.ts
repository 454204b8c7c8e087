import { Not } from 'typeorm';
import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { LIMITS, requireRoom } from '../../kernel/limits.js';
import { newId } from '../../kernel/rows.js';
import { notifyUsers } from '../inbox/index.js';
import { eventsVisibleTo, type GameEvent, lockEvent } from '../events/index.js';
import { allocateSeats } from './allocate-seats.js';
import { confirmedLetter, waitingLetter } from './letters.js';
import { Registration } from './registration.entity.js';
import { newcomerRefusal } from './seats.js';
import { Tier } from './tier.entity.js';

async function joinQueue(tx: Transaction, event: GameEvent, userId: string): Promise<string> {
  const [{ live, last }] = await tx.db.query<[{ live: number; last: number }]>(
    `SELECT count(*) FILTER (WHERE status <> 'CANCELLED') AS live, coalesce(max(queue_position), 0) AS last
     FROM registrations WHERE event_id = $1`,
    [event.id],
  );
  requireRoom(live, LIMITS.registrationsPerEvent, 'inscriptions');
  const tier = await tx.db.findOneByOrFail(Tier, { eventId: event.id, isDefault: true });
  const id = newId();
  await tx.db.insert(Registration, {
    id,
    eventId: event.id,
    userId,
    tierId: tier.id,
    status: 'WAITING_LIST',
    queuePosition: last + 1,
    priceCents: event.priceCents,
    createdAt: tx.now,
  });
  return id;
}

/** Everyone joins the end of the queue, so a newcomer cannot overtake it. */
export async function register(tx: Transaction, eventId: string): Promise<Registration> {
  const viewer = tx.requireViewer();
  const event = await lockEvent(tx, eventId, eventsVisibleTo(viewer));
  const existing = await tx.db.findOneBy(Registration, {
    eventId,
    userId: viewer.id,
    status: Not('CANCELLED'),
  });
  if (existing) return existing;
  const closed = newcomerRefusal(event, tx.now);
  if (closed) throw new Refusal('REGISTRATION_CLOSED', closed);

  const id = await joinQueue(tx, event, viewer.id);
  await allocateSeats(tx, event, id);
  const registration = await tx.db.findOneByOrFail(Registration, { id });
  const letter =
    registration.status === 'CONFIRMED' ? confirmedLetter(event, registration) : waitingLetter(event);
  await notifyUsers(tx, [viewer.id], letter);
  return registration;
}
