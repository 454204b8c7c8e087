import type { Transaction } from '../../../kernel/context.js';

const CHARGE_DIFFERENCES = `
  WITH people AS (
    SELECT registrations.*, registrations.status = 'CONFIRMED' OR pending_reason IS NOT DISTINCT FROM 'PAYMENT' AS is_seated
    FROM registrations JOIN events ON events.id = event_id
    WHERE registrations.id = ANY($1) AND events.status <> 'CANCELLED'
  ), owed (registration_id, subject_id, purpose, cents) AS (
    SELECT id, tier_id, NULL, CASE WHEN is_seated THEN price_cents ELSE kept_cents END FROM people
    UNION ALL SELECT id, id, 'MEMBERSHIP', membership_cents FROM people WHERE is_seated AND NOT is_member
    UNION ALL SELECT id, id, 'DONATION', donation_cents FROM people WHERE is_seated
    UNION ALL SELECT registration_id, option_id, NULL, quantity * price_cents FROM chosen_options
    WHERE registration_id = ANY($1)
    UNION ALL SELECT registration_id, subject_id, purpose, -amount_cents FROM ledger_lines
    WHERE registration_id = ANY($1) AND subject_id IS NOT NULL
  )
  INSERT INTO ledger_lines (id, event_id, registration_id, kind, amount_cents, subject_id, purpose, created_at, label)
  SELECT gen_random_uuid(), event_id, registration_id, 'CHARGE', sum(cents), subject_id, purpose, $2,
    CASE WHEN sum(cents) < 0 THEN 'Annulation\u00a0: ' ELSE '' END || coalesce(
      CASE purpose WHEN 'MEMBERSHIP' THEN 'Adhésion' WHEN 'DONATION' THEN 'Don' END,
      (SELECT name FROM options WHERE id = subject_id),
      (SELECT trim('Inscription ' || name) FROM tiers WHERE id = subject_id))
  FROM owed JOIN people ON people.id = registration_id
  GROUP BY event_id, registration_id, subject_id, purpose HAVING sum(cents) <> 0
  ORDER BY sum(cents) > 0, purpose DESC, sum(cents)
  RETURNING amount_cents AS cents`;

const EXCESS_DISCOUNTS = `
  INSERT INTO ledger_lines (id, event_id, registration_id, kind, amount_cents, created_at, label)
  SELECT gen_random_uuid(), event_id, registration_id, 'DISCOUNT', cents, $2, 'Remise reprise' FROM (
    SELECT event_id, registration_id,
      sum(CASE kind WHEN 'CHARGE' THEN amount_cents WHEN 'DISCOUNT' THEN -amount_cents ELSE 0 END) AS cents
    FROM ledger_lines WHERE registration_id = ANY($1) GROUP BY 1, 2
  ) charged WHERE cents < 0`;

/**
 * Adds the lines that bring their charges level with their seat, options, membership and donation. Safe to run
 * again. A cancelled event's charges stand still until it is reinstated.
 */
export async function settleCharges(tx: Transaction, registrationIds: string[]): Promise<void> {
  if (registrationIds.length === 0) return;
  const added = await tx.db.query<{ cents: number }[]>(CHARGE_DIFFERENCES, [registrationIds, tx.now]);
  // A discount on a seat that is gone must not turn into money to give back.
  if (added.some(({ cents }) => cents < 0)) await tx.db.query(EXCESS_DISCOUNTS, [registrationIds, tx.now]);
}
