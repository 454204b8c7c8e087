import { min } from 'date-fns/min';
import { Field, Int, ObjectType } from 'type-graphql';
import { hourOfDay } from '../../../kernel/days.js';
import { freeCancellationUntil, type GameEvent } from '../../events/index.js';
import { balanceOf } from '../ledger/balance.js';
import type { LedgerLine } from '../ledger/ledger-line.entity.js';
import type { Registration } from '../registration.entity.js';
import type { PaymentTerms } from './payment-terms.entity.js';

@ObjectType()
export class RefundPeriod {
  @Field(() => Date) until!: Date;
  @Field(() => Int) percent!: number;
}

export function refundSchedule(event: GameEvent, { refundSteps }: PaymentTerms): RefundPeriod[] {
  const { eventDate, timeZone } = event;
  const freeUntil = freeCancellationUntil(event);
  if (!eventDate || !freeUntil) return [];
  const steps = refundSteps.map(({ daysBefore, percent }) => ({
    until: min([eventDate, hourOfDay(eventDate, timeZone, 1 - daysBefore, 0).getTime() - 1]),
    percent,
  }));
  return [{ until: freeUntil, percent: 100 }, ...steps.filter(({ until }) => until > freeUntil)];
}

/** For a late cancellation. */
export function refundPercent(event: GameEvent, terms: PaymentTerms, now: Date): number {
  return refundSchedule(event, terms).find(({ until }) => now <= until)?.percent ?? 0;
}

/** `percent` applies to the seat less any discount. Lines entered by hand stay; all else is credited. */
export function quoteCancellation(
  { priceCents }: Registration,
  lines: LedgerLine[],
  percent: number,
): { keptCents: number; dueCents: number } {
  const discountCents = -balanceOf(lines.filter(({ kind }) => kind === 'DISCOUNT')).chargedCents;
  const creditCents = Math.round((Math.max(priceCents - discountCents, 0) * percent) / 100);
  const keptCents = percent === 100 ? 0 : priceCents - creditCents;
  const { chargedCents, paidCents } = balanceOf(lines.filter(({ subjectId }) => subjectId === null));
  return { keptCents, dueCents: Math.max(chargedCents + keptCents, 0) - paidCents };
}
