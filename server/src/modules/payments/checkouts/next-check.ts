import { addDays } from 'date-fns/addDays';
import { addMinutes } from 'date-fns/addMinutes';
import { differenceInMinutes } from 'date-fns/differenceInMinutes';
import { max } from 'date-fns/max';
import { min } from 'date-fns/min';
import type { GameEvent } from '../../events/index.js';
import { type Checkout, type OnlinePayment, PAGE_MINUTES } from './checkout.entity.js';

const HOUR = 60;
const DAY = 24 * HOUR;
/** For a page that the provider cannot close. */
const ABANDONED_WATCH_DAYS = 2;
/** For refunds made at the provider, counted from the event's end. */
const PAID_WATCH_DAYS = 90;
const UNDATED_EVENT_DAYS = 365;

/** The older a checkout, the less often it is read. */
export function backOff({ createdAt }: Checkout, now: Date, leastMinutes: number, mostMinutes: number): Date {
  return addMinutes(
    now,
    Math.min(Math.max(differenceInMinutes(now, createdAt) / 4, leastMinutes), mostMinutes),
  );
}

/** A page that the provider cannot close may be paid to its end, even if its deadline was brought forward. */
export function openUntil({ deadline, createdAt }: Checkout): Date {
  return max([deadline, addMinutes(createdAt, PAGE_MINUTES)]);
}

export function nextCheck(
  checkout: Checkout,
  { event, payments, isClosed }: { event: GameEvent; payments: OnlinePayment[]; isClosed: boolean },
  now: Date,
): Date | null {
  const { status, deadline, createdAt } = checkout;
  if (status === 'OPEN') return min([backOff(checkout, now, 2, HOUR), openUntil(checkout)]);
  if (status === 'PROCESSING') return backOff(checkout, now, 10, 6 * HOUR);
  if (status === 'ABANDONED')
    return isClosed || now > addDays(deadline, ABANDONED_WATCH_DAYS) ? null : backOff(checkout, now, 5, DAY);
  if (
    payments.some(
      ({ refundState, refundingCents }) =>
        refundingCents > 0 || refundState === 'TO_SEND' || refundState === 'SENT',
    )
  )
    return addMinutes(now, payments.some(({ refundState }) => refundState === 'TO_SEND') ? 1 : 10);
  const end = event.endsAt ?? addDays(createdAt, UNDATED_EVENT_DAYS);
  if (now > addDays(end > createdAt ? end : createdAt, PAID_WATCH_DAYS)) return null;
  return backOff(
    checkout,
    now,
    HOUR,
    payments.some(({ refundState }) => refundState === 'BY_HAND') ? HOUR : DAY,
  );
}

/** When to stop waiting for a provider that gives no answer about it. */
export function patienceEnd({ status, createdAt }: Checkout): Date {
  const days = { OPEN: 3, PROCESSING: 30, ABANDONED: 30, PAID: UNDATED_EVENT_DAYS + PAID_WATCH_DAYS };
  return addDays(createdAt, days[status]);
}
