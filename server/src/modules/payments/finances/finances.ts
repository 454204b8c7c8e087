import { Field, Int, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { listLoader, type LoadingContext } from '../../../kernel/loaders.js';
import { sumOf } from '../../../kernel/money.js';
import type { GameEvent } from '../../events/index.js';
import { type LedgerLine, type PaymentMethod, PaymentMethodEnum } from '../../registrations/index.js';
import { loadStandings, type Standing } from '../standing/standing.js';

@ObjectType()
class MoneyTotals {
  @Field(() => Int) expectedCents!: number;
  @Field(() => Int) receivedCents!: number;
  @Field(() => Int) refundedCents!: number;
  @Field(() => Int) outstandingCents!: number;
  @Field(() => Int) toRefundCents!: number;
}

@ObjectType()
class SideTotal {
  @Field(() => Int) count!: number;
  @Field(() => Int) expectedCents!: number;
  @Field(() => Int) receivedCents!: number;
}

@ObjectType()
class TierTotals {
  @Field(() => String) name!: string;
  @Field(() => MoneyTotals) totals!: MoneyTotals;
}

@ObjectType()
class MethodTotals {
  @Field(() => PaymentMethodEnum) method!: PaymentMethod;
  @Field(() => Int) receivedCents!: number;
  @Field(() => Int) refundedCents!: number;
}

@ObjectType()
export class Finances {
  @Field(() => MoneyTotals) totals!: MoneyTotals;
  @Field(() => Int) overdueCents!: number;
  @Field(() => SideTotal) memberships!: SideTotal;
  @Field(() => SideTotal) donations!: SideTotal;
  @Field(() => [TierTotals]) byTier!: TierTotals[];
  @Field(() => [MethodTotals]) byMethod!: MethodTotals[];
}

function movements(lines: LedgerLine[]): Pick<MoneyTotals, 'receivedCents' | 'refundedCents'> {
  const total = (wanted: LedgerLine['kind']): number =>
    sumOf(lines, ({ kind, amountCents }) => (kind === wanted ? amountCents : 0));
  return { receivedCents: total('PAYMENT'), refundedCents: total('REFUND') };
}

export function totalsOf(standings: Standing[]): MoneyTotals {
  return {
    ...movements(standings.flatMap(({ lines }) => lines)),
    expectedCents: sumOf(standings, ({ chargedCents }) => chargedCents),
    outstandingCents: sumOf(standings, ({ dueCents }) => Math.max(dueCents, 0)),
    toRefundCents: sumOf(standings, ({ dueCents }) => Math.max(-dueCents, 0)),
  };
}

/** A discount comes off the rest first. Money goes to the membership first, and to the donation last. */
export function sideShares({
  lines,
  chargedCents,
  paidCents,
}: Standing): Record<'membership' | 'donation', SideTotal> {
  const within = (cents: number, most: number): number => Math.max(Math.min(cents, most), 0);
  const charged = (wanted: LedgerLine['purpose']): number =>
    sumOf(lines, ({ purpose, amountCents }) => (purpose === wanted ? amountCents : 0));
  const share = (expectedCents: number, availableCents: number): SideTotal => ({
    count: expectedCents > 0 ? 1 : 0,
    expectedCents,
    receivedCents: within(availableCents, expectedCents),
  });
  const membershipCents = within(charged('MEMBERSHIP'), chargedCents);
  const donationCents = within(charged('DONATION'), chargedCents - membershipCents);
  return {
    membership: share(membershipCents, paidCents),
    donation: share(donationCents, paidCents - (chargedCents - donationCents)),
  };
}

function addUp(shares: SideTotal[]): SideTotal {
  const total = (key: keyof SideTotal): number => sumOf(shares, (share) => share[key]);
  return {
    count: total('count'),
    expectedCents: total('expectedCents'),
    receivedCents: total('receivedCents'),
  };
}

/** Deleted tiers too: a cancelled registration may still owe, or be owed. */
export function findTierNames(
  ctx: Context,
  eventIds: string[],
): Promise<{ id: string; eventId: string; name: string }[]> {
  return ctx.db.query(
    `SELECT id, event_id AS "eventId", CASE WHEN is_default THEN 'Tarif unique' ELSE name END AS name
     FROM tiers WHERE event_id = ANY($1) ORDER BY position, id`,
    [eventIds],
  );
}

const loadTierNames = listLoader(findTierNames, (tier) => tier.eventId);

export async function loadFinances(ctx: LoadingContext, event: GameEvent): Promise<Finances> {
  const standings = await loadStandings(ctx, event);
  const lines = standings.flatMap((standing) => standing.lines);
  const shares = standings.map(sideShares);
  return {
    totals: totalsOf(standings),
    overdueCents: sumOf(standings, ({ overdueCents }) => overdueCents),
    memberships: addUp(shares.map(({ membership }) => membership)),
    donations: addUp(shares.map(({ donation }) => donation)),
    byTier: (await loadTierNames(ctx, event.id)).flatMap(({ id, name }) => {
      const theirs = standings.filter(({ registration }) => registration.tierId === id);
      return theirs.length > 0 ? { name, totals: totalsOf(theirs) } : [];
    }),
    byMethod: Object.values(PaymentMethodEnum).flatMap((method) => {
      const used = lines.filter((line) => line.method === method);
      return used.length > 0 ? { method, ...movements(used) } : [];
    }),
  };
}
