import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, Int, ObjectType } from 'type-graphql';
import { dayOf } from '../../../kernel/days.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { GameEvent } from '../../events/index.js';
import {
  awaitsPayment,
  balanceOf,
  type LedgerLine,
  type PaymentTerms,
  type Registration,
} from '../../registrations/index.js';

const KindEnum = graphqlEnum('InstalmentKind', ['DEPOSIT', 'BALANCE']);

@ObjectType()
export class Instalment {
  @Field(() => KindEnum) kind!: keyof typeof KindEnum;
  @Field(() => Int) amountCents!: number;
  @Field(() => GraphQLLocalDate, { nullable: true }) dueOn!: string | null;
  @Field(() => Boolean) isOverdue!: boolean;
}

const earlier = (day: string, other: string | null): string => (other !== null && other < day ? other : day);
const later = (day: string, other: string): string => (other > day ? other : day);

export function instalmentsOf(
  {
    event,
    terms,
    registration,
    lines,
  }: { event: GameEvent; terms: PaymentTerms; registration: Registration; lines: LedgerLine[] },
  now: Date,
): Instalment[] {
  const { paidCents, dueCents } = balanceOf(lines);
  const firstCharge = lines.find(({ kind }) => kind === 'CHARGE');
  if (dueCents <= 0 || !firstCharge || awaitsPayment(registration)) return [];

  const { eventDate, timeZone } = event;
  const graceEnd = earlier(
    dayOf(firstCharge.createdAt, timeZone, terms.graceDays),
    eventDate && dayOf(eventDate, timeZone),
  );
  const balanceOn =
    eventDate && terms.balanceDaysBefore !== null
      ? later(dayOf(eventDate, timeZone, -terms.balanceDaysBefore), graceEnd)
      : null;
  const hasDeposit = registration.status === 'CONFIRMED' && balanceOn !== graceEnd;
  const depositCents = hasDeposit ? Math.min(Math.max(terms.depositCents - paidCents, 0), dueCents) : 0;
  const today = dayOf(now, timeZone);
  return [
    { kind: 'DEPOSIT' as const, amountCents: depositCents, dueOn: graceEnd },
    { kind: 'BALANCE' as const, amountCents: dueCents - depositCents, dueOn: balanceOn },
  ]
    .filter(({ amountCents }) => amountCents > 0)
    .map((instalment) => ({
      ...instalment,
      isOverdue: instalment.dueOn !== null && instalment.dueOn < today,
    }));
}
