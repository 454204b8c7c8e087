import type { Transaction } from '../../../kernel/context.js';
import { Registration } from '../registration.entity.js';
import { settleCharges } from './settle-charges.js';

/** Gives each registration one line, which offsets its lines that meet `condition`. */
function offset(tx: Transaction, eventId: string, label: string, condition: string): Promise<unknown> {
  return tx.db.query(
    `INSERT INTO ledger_lines (id, event_id, registration_id, kind, amount_cents, purpose, created_at, label)
     SELECT gen_random_uuid(), $1, registration_id, 'CHARGE', -cents, 'CANCELLED_EVENT', $2, $3 FROM (
       SELECT registration_id, sum(CASE kind WHEN 'CHARGE' THEN amount_cents ELSE -amount_cents END) AS cents
       FROM ledger_lines WHERE event_id = $1 AND ${condition} GROUP BY 1
     ) charged WHERE cents <> 0`,
    [eventId, tx.now, label],
  );
}

/** Nobody owes anything for a cancelled event, and all that they paid is owed to them. */
export async function creditAllCharges(tx: Transaction, eventId: string): Promise<void> {
  await offset(tx, eventId, 'Événement annulé', "kind IN ('CHARGE', 'DISCOUNT')");
}

export async function restoreCharges(tx: Transaction, eventId: string): Promise<void> {
  await offset(tx, eventId, 'Événement rétabli', "purpose = 'CANCELLED_EVENT'");
  const registrations = await tx.db.findBy(Registration, { eventId });
  await settleCharges(
    tx,
    registrations.map(({ id }) => id),
  );
}
