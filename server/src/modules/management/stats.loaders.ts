import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, Int, ObjectType } from 'type-graphql';
import { listLoader, rowLoader } from '../../kernel/loaders.js';
import { type Registration, RegistrationStatusEnum } from '../registrations/index.js';

@ObjectType()
export class StatusCount {
  @Field(() => RegistrationStatusEnum) status!: Registration['status'];
  @Field(() => Int) count!: number;
}

@ObjectType()
export class RegistrationDay {
  @Field(() => GraphQLLocalDate) day!: string;
  @Field(() => Int) registered!: number;
  @Field(() => Int) cancelled!: number;
  @Field(() => Int) total!: number;
}

/** Only the statuses that someone has. */
export const loadStatusCounts = listLoader(
  (ctx, eventIds) =>
    ctx.db.query<(StatusCount & { event_id: string })[]>(
      'SELECT event_id, status, count(*) FROM registrations WHERE event_id = ANY($1) GROUP BY 1, 2',
      [eventIds],
    ),
  (row) => row.event_id,
);

/** Null for an event with no price besides its own, and an empty ledger. */
export const loadMoneyTrace = rowLoader(
  (ctx, eventIds) =>
    ctx.db.query<{ id: string }[]>(
      `SELECT id FROM events WHERE id = ANY($1) AND (
         EXISTS (SELECT FROM tiers WHERE event_id = events.id AND price_cents > 0)
         OR EXISTS (SELECT FROM options WHERE event_id = events.id AND price_cents > 0)
         OR EXISTS (SELECT FROM payment_terms WHERE event_id = events.id AND membership_cents > 0)
         OR EXISTS (SELECT FROM ledger_lines WHERE event_id = events.id AND amount_cents <> 0))`,
      [eventIds],
    ),
  (row) => row.id,
);

export const loadRegistrationDays = listLoader(
  (ctx, eventIds) =>
    ctx.db.query<(RegistrationDay & { event_id: string })[]>(
      `SELECT *, (sum(registered - cancelled) OVER (PARTITION BY event_id ORDER BY day))::integer AS total
       FROM (
         SELECT event_id, to_char(at AT TIME ZONE time_zone, 'YYYY-MM-DD') AS day,
                count(*) FILTER (WHERE is_arrival) AS registered, count(*) FILTER (WHERE NOT is_arrival) AS cancelled
         FROM registrations r JOIN events ON events.id = event_id,
              LATERAL (VALUES (r.created_at, TRUE), (r.cancelled_at, FALSE)) movement (at, is_arrival)
         WHERE event_id = ANY($1) AND at IS NOT NULL GROUP BY 1, 2
       ) days ORDER BY day`,
      [eventIds],
    ),
  (row) => row.event_id,
);
