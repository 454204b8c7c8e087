import { Any } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { groupBy } from '../../../kernel/group-by.js';
import type { GameEvent } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { allocateSeats } from '../allocate-seats.js';
import { outcomeLetter } from '../letters.js';
import { Registration } from '../registration.entity.js';

export async function findCandidateIds(tx: Transaction, eventId: string): Promise<string[]> {
  const candidates = await tx.db.find(Registration, {
    where: { eventId, pendingReason: 'SELECTION' },
    order: { queuePosition: 'ASC' },
  });
  return candidates.map(({ id }) => id);
}

/** Puts them at the end of the waiting list, in this order. */
export async function appendToQueue(tx: Transaction, eventId: string, ids: string[]): Promise<void> {
  await tx.db.query(
    `UPDATE registrations SET status = 'WAITING_LIST', pending_reason = NULL,
       queue_position = rank + (SELECT max(queue_position) FROM registrations WHERE event_id = $1)
     FROM unnest($2::uuid[]) WITH ORDINALITY AS queued (id, rank) WHERE registrations.id = queued.id`,
    [eventId, ids],
  );
}

/** Confirms those for whom a seat is left, in this order, and tells each one where they stand. */
export async function serveCandidates(tx: Transaction, event: GameEvent, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await appendToQueue(tx, event.id, ids);
  await allocateSeats(tx, event, { ids });
  await tellOutcomes(tx, event, ids);
}

export async function tellOutcomes(tx: Transaction, event: GameEvent, ids: string[]): Promise<void> {
  const served = await tx.db.findBy(Registration, { id: Any(ids) });
  for (const [first, ...others] of groupBy(served, ({ status, priceCents, membershipCents, isMember }) =>
    [status, priceCents, membershipCents, isMember].join(),
  ).values()) {
    if (first)
      await notifyUsers(
        tx,
        [first, ...others].map(({ userId }) => userId),
        outcomeLetter(event, first),
      );
  }
}
