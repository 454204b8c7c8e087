import { Field, Int, ObjectType } from 'type-graphql';
import { Any } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { LIMITS } from '../../../kernel/limits.js';
import { listLoader, type LoadingContext, withLoaders } from '../../../kernel/loaders.js';
import { sumOf } from '../../../kernel/money.js';
import type { PaymentProvider } from '../../../kernel/payment-port.js';
import type { GameEvent } from '../../events/index.js';
import {
  awaitsPayment,
  balanceOf,
  leastToConfirm,
  type LedgerLine,
  loadLedger,
  loadTerms,
  type PaymentTerms,
  Registration,
} from '../../registrations/index.js';
import { loadAccount, type PaymentAccount, ProviderEnum } from '../accounts/account.entity.js';
import {
  type Checkout,
  loadCheckouts,
  loadOnlinePayments,
  type OnlinePayment,
  remainingCents,
  unsentCents,
} from '../checkouts/checkout.entity.js';
import { referenceOf } from '../references.js';
import { Instalment, instalmentsOf } from './instalments.js';

/** Where one registration stands with its money, and the rows that this follows from. */
@ObjectType('PaymentStanding')
export class Standing {
  event!: GameEvent;
  registration!: Registration;
  terms!: PaymentTerms;
  account!: PaymentAccount | null;
  lines!: LedgerLine[];
  checkouts!: Checkout[];
  onlinePayments!: OnlinePayment[];
  chargedCents!: number;
  paidCents!: number;
  dueCents!: number;

  @Field(() => String) reference!: string;
  @Field(() => [Instalment]) instalments!: Instalment[];
  @Field(() => Int) overdueCents!: number;
  @Field(() => ProviderEnum, { nullable: true }) provider!: PaymentProvider | null;
  @Field(() => Boolean) isTest!: boolean;
  @Field(() => Int) leastPayableCents!: number;
  @Field(() => Boolean) hasOpenCheckout!: boolean;
  @Field(() => Boolean) isProcessing!: boolean;
  @Field(() => Int) membershipCents!: number;
  @Field(() => Boolean) isMember!: boolean;
  @Field(() => Boolean) isMembershipChecked!: boolean;
  @Field(() => Int) donationCents!: number;
  @Field(() => Int) owedCents!: number;
  @Field(() => Int) refundingCents!: number;
  @Field(() => Int) refundableCents!: number;
  @Field(() => Int) refundableOnlineCents!: number;
}

/** No row policy: the `@auth` rule of each field that shows it guards it. */
export async function loadStanding(
  ctx: LoadingContext,
  registration: Registration,
  event: GameEvent,
): Promise<Standing> {
  // One after the other, since a transaction has a single connection.
  const terms = await loadTerms(ctx, event.id);
  const account = await loadAccount(ctx, event.id);
  const lines = await loadLedger(ctx, registration.id);
  const checkouts = await loadCheckouts(ctx, registration.id);
  const onlinePayments = await loadOnlinePayments(ctx, registration.id);

  const balance = balanceOf(lines);
  const instalments = instalmentsOf({ event, terms, registration, lines }, ctx.now);
  const isProcessing = checkouts.some(({ status }) => status === 'PROCESSING');
  const refundingCents = sumOf(onlinePayments, (payment) => payment.refundingCents + unsentCents(payment));
  const refundableCents = Math.max(balance.paidCents - refundingCents, 0);
  const reachable = onlinePayments.filter(({ accountId }) => accountId === account?.id);
  const { membershipCents, isMember, isMembershipChecked, donationCents } = registration;
  return {
    ...{ event, registration, terms, account, lines, checkouts, onlinePayments, ...balance },
    ...{ instalments, isProcessing, refundingCents, refundableCents },
    ...{ membershipCents, isMember, isMembershipChecked, donationCents },
    reference: referenceOf(registration),
    overdueCents: isProcessing
      ? 0
      : sumOf(instalments, ({ isOverdue, amountCents }) => (isOverdue ? amountCents : 0)),
    provider: account?.provider ?? null,
    isTest: account?.isTest ?? false,
    leastPayableCents: Math.max(
      awaitsPayment(registration) ? leastToConfirm(balance, terms) : 0,
      LIMITS.leastCheckoutCents,
    ),
    hasOpenCheckout: checkouts.some(({ url }) => url !== null),
    owedCents: Math.max(-balance.dueCents - refundingCents, 0),
    refundableOnlineCents: Math.min(refundableCents, sumOf(reachable, remainingCents)),
  };
}

export function findStanding(ctx: Context, registration: Registration, event: GameEvent): Promise<Standing> {
  return loadStanding(withLoaders(ctx), registration, event);
}

const loadCharged = listLoader(
  (ctx, eventIds) =>
    ctx.db
      .createQueryBuilder(Registration, 'registration')
      .where({ eventId: Any(eventIds) })
      .andWhere('EXISTS (SELECT FROM ledger_lines WHERE registration_id = registration.id)')
      .orderBy('registration.queuePosition')
      .getMany(),
  (registration) => registration.eventId,
);

/** Of all the event's registrations that have a line in the ledger. */
export async function loadStandings(ctx: LoadingContext, event: GameEvent): Promise<Standing[]> {
  return Promise.all(
    (await loadCharged(ctx, event.id)).map((registration) => loadStanding(ctx, registration, event)),
  );
}
