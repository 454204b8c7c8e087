import type { Transaction } from '../../kernel/context.js';
import { LIMITS, requireRoom } from '../../kernel/limits.js';
import { insertAll, newId } from '../../kernel/rows.js';
import { Registration } from './registration.entity.js';

export type Entrant = Pick<Registration, 'userId' | 'tierId' | 'priceCents'> & {
  /** Nobody enters with a seat. PENDING makes a candidate. */
  status: 'WAITING_LIST' | 'PENDING' | 'CANCELLED';
  isMember?: boolean;
};

interface QueueEnd {
  live: number;
  last: number;
  membershipCents: number;
}

export async function readQueueEnd(tx: Transaction, eventId: string): Promise<QueueEnd> {
  const [end] = await tx.db.query<[QueueEnd]>(
    `SELECT count(*) FILTER (WHERE status <> 'CANCELLED') AS live, coalesce(max(queue_position), 0) AS last,
       coalesce((SELECT membership_cents FROM payment_terms WHERE event_id = $1), 0) AS "membershipCents"
     FROM registrations WHERE event_id = $1`,
    [eventId],
  );
  return end;
}

/** Puts them at the end of a locked event's queue, in order. */
export async function enrol<Given extends Entrant>(
  tx: Transaction,
  eventId: string,
  entrants: Given[],
  freshEnd?: QueueEnd,
): Promise<(Given & { id: string; eventId: string; membershipCents: number })[]> {
  const { live, last, membershipCents } = freshEnd ?? (await readQueueEnd(tx, eventId));
  const added = entrants.filter(({ status }) => status !== 'CANCELLED').length;
  requireRoom(live + added - 1, LIMITS.registrationsPerEvent, 'inscriptions');
  const entered = entrants.map((entrant) => ({ ...entrant, id: newId(), eventId, membershipCents }));
  await insertAll(
    tx.db,
    Registration,
    entered.map(({ id, userId, tierId, priceCents, status, isMember = false }, index) => ({
      ...{ id, eventId, userId, tierId, priceCents, membershipCents, isMember, status },
      pendingReason: status === 'PENDING' ? ('SELECTION' as const) : null,
      cancelledAt: status === 'CANCELLED' ? tx.now : null,
      queuePosition: last + index + 1,
      createdAt: tx.now,
    })),
  );
  return entered;
}
