import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { dayEndSql, dayStartSql } from '../../../kernel/filters.js';
import { optionalDay, parseInput } from '../../../kernel/validation.js';
import { IS_ACCOUNT_SQL } from '../users/list-users.js';
import type { Report, ReportFigures } from './report.js';

const MAX_DAYS = 3_654;
const DAY_MS = 86_400_000;

type Sums = Omit<ReportFigures, 'fillRate'>;
type Figure = Exclude<keyof Sums, 'from' | 'to'>;

const HELD = "deleted_at IS NULL AND status <> 'CANCELLED'";

const FIGURES: Record<Figure, [table: string, instant: string, condition: string, summed?: string]> = {
  signUps: ['users', 'created_at', IS_ACCOUNT_SQL],
  eventsCreated: ['events', 'created_at', 'deleted_at IS NULL'],
  eventsHeld: ['events', 'event_date', HELD],
  eventsCancelled: ['events', 'event_date', "deleted_at IS NULL AND status = 'CANCELLED'"],
  seatsOffered: ['events', 'event_date', HELD, 'max_participants'],
  seatsTaken: ['events', 'event_date', `${HELD} AND max_participants > 0`, 'current_participants'],
  registrations: ['registrations', 'created_at', 'TRUE'],
  cancellations: ['registrations', 'cancelled_at', 'TRUE'],
  messages: ['communications', 'sent_at', "status = 'SENT'"],
  aiRequests: ['generations', 'created_at', 'TRUE'],
  aiCredits: ['generations', 'created_at', 'TRUE', 'credits'],
  receivedCents: ['ledger_lines', 'created_at', "kind = 'PAYMENT'", 'amount_cents'],
  refundedCents: ['ledger_lines', 'created_at', "kind = 'REFUND'", 'amount_cents'],
};

const COLUMNS = Object.entries(FIGURES).map(
  ([name, [table, instant, condition, summed = '1']]) =>
    `(SELECT coalesce(sum(${summed}), 0) FROM ${table}
      WHERE ${instant} >= ${dayStartSql('first_day')} AND ${instant} < ${dayEndSql('last_day')} AND ${condition})::float8 AS "${name}"`,
);

const PERIODS_SQL = `
  SELECT first_day::text AS "from", last_day::text AS "to", ${COLUMNS.join(', ')}
  FROM (
    SELECT min(day)::date AS first_day, max(day)::date AS last_day
    FROM generate_series($1::timestamp, $2::timestamp, interval '1 day') day GROUP BY date_trunc($3, day)
  ) periods ORDER BY first_day`;

function withFillRate(sums: Sums): ReportFigures {
  return { ...sums, fillRate: sums.seatsOffered > 0 ? (100 * sums.seatsTaken) / sums.seatsOffered : null };
}

function stepFor(from: string, to: string): Report['step'] {
  parseInput(z.object({ from: optionalDay('La date de début'), to: optionalDay('La date de fin') }), {
    from,
    to,
  });
  const days = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  if (days < 1) throw invalidFields({ to: 'La date de fin ne peut pas précéder la date de début.' });
  if (days > MAX_DAYS) throw invalidFields({ from: 'Un rapport couvre au plus 10 ans.' });
  if (days <= 45) return 'DAY';
  return days <= 200 ? 'WEEK' : 'MONTH';
}

export async function readReport(ctx: Context, from: string, to: string): Promise<Report> {
  const step = stepFor(from, to);
  const periods = await ctx.db.query<Sums[]>(PERIODS_SQL, [from, to, step]);
  const totals = (Object.keys(FIGURES) as Figure[]).map((name) => [
    name,
    periods.reduce((sum, period) => sum + period[name], 0),
  ]);
  return {
    step,
    periods: periods.map(withFillRate),
    total: withFillRate({ ...Object.fromEntries(totals), from, to } as Sums),
  };
}
