import type { Transaction } from '../../../kernel/context.js';

const CHARGE_DIFFERENCES = `
  WITH owed (event_id, registration_id, subject_id, cents) AS (
    SELECT event_id, id, tier_id, price_cents FROM registrations
    WHERE id = ANY($1) AND (status = 'CONFIRMED' OR is_late_cancellation)
    UNION ALL SELECT event_id, registration_id, option_id, quantity * price_cents FROM chosen_options
    WHERE registration_id = ANY($1)
    UNION ALL SELECT event_id, registration_id, subject_id, -amount_cents FROM ledger_lines
    WHERE registration_id = ANY($1) AND subject_id IS NOT NULL
  )
  INSERT INTO ledger_lines (id, event_id, registration_id, kind, amount_cents, subject_id, created_at, label)
  SELECT gen_random_uuid(), event_id, registration_id, 'CHARGE', sum(cents), subject_id, $2,
    CASE WHEN sum(cents) < 0 THEN 'Annulation\u00a0: ' ELSE '' END || coalesce(
      (SELECT name FROM options WHERE id = subject_id),
      (SELECT trim('Inscription ' || name) FROM tiers WHERE id = subject_id))
  FROM owed GROUP BY event_id, registration_id, subject_id HAVING sum(cents) <> 0 ORDER BY sum(cents)
  RETURNING amount_cents AS cents`;

const EXCESS_DISCOUNTS = `
  INSERT INTO ledger_lines (id, event_id, registration_id, kind, amount_cents, created_at, label)
  SELECT gen_random_uuid(), event_id, registration_id, 'DISCOUNT', cents, $2, 'Remise reprise' FROM (
    SELECT event_id, registration_id,
      sum(CASE kind WHEN 'CHARGE' THEN amount_cents WHEN 'DISCOUNT' THEN -amount_cents ELSE 0 END) AS cents
    FROM ledger_lines WHERE registration_id = ANY($1) GROUP BY 1, 2
  ) charged WHERE cents < 0`;

/** Adds the lines that bring their charges level with their seat and options. Safe to run again. */
export async function settleCharges(tx: Transaction, registrationIds: string[]): Promise<void> {
  if (registrationIds.length === 0) return;
  const added = await tx.db.query<{ cents: number }[]>(CHARGE_DIFFERENCES, [registrationIds, tx.now]);
  // A discount on a seat that is gone must not turn into money to give back.
  if (added.some(({ cents }) => cents < 0)) await tx.db.query(EXCESS_DISCOUNTS, [registrationIds, tx.now]);
}
