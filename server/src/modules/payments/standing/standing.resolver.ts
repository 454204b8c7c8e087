import { Arg, Ctx, Field, FieldResolver, ID, Int, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { isOver, loadEvent } from '../../events/index.js';
import {
  isSeated,
  quoteCancellation,
  refundPercent,
  Registration,
  wouldCancelLate,
} from '../../registrations/index.js';
import { loadAccounts } from '../accounts/account.entity.js';
import { loadPayee, Payee } from '../accounts/payee.js';
import { refundAdviceOf } from '../refunds/refund-advice.js';
import { loadReminder } from '../reminders/reminder.entity.js';
import { PaymentAbilities, paymentAbilitiesOf } from './abilities.js';
import { payOffline, setDonation, setMembership } from './choices.js';
import { loadStanding, Standing } from './standing.js';

@ObjectType()
class CancellationQuote {
  @Field(() => Int) percent!: number;
  @Field(() => Int) dueCents!: number;
}

@Resolver(() => Registration)
export class RegistrationPaymentResolver {
  @Mutation(() => Registration)
  payOffline(@Ctx() ctx: RequestContext, @Arg('registrationId', () => ID) id: string): Promise<Registration> {
    return ctx.transaction((tx) => payOffline(tx, id));
  }

  @Mutation(() => Registration)
  setMembership(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('isMember', () => Boolean) isMember: boolean,
  ): Promise<Registration> {
    return ctx.transaction((tx) => setMembership(tx, id, isMember));
  }

  @Mutation(() => Registration)
  setDonation(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('amountCents', () => Int) amountCents: number,
  ): Promise<Registration> {
    return ctx.transaction((tx) => setDonation(tx, id, amountCents));
  }

  @FieldResolver(() => Standing, { nullable: true })
  async payment(@Root() registration: Registration, @Ctx() ctx: RequestContext): Promise<Standing | null> {
    const event = await loadEvent(ctx, registration.eventId);
    return event && loadStanding(ctx, registration, event);
  }
}

@Resolver(() => Standing)
export class PaymentStandingResolver {
  @FieldResolver(() => Payee, { nullable: true })
  async payee(@Root() { event, dueCents }: Standing, @Ctx() ctx: RequestContext): Promise<Payee | null> {
    return dueCents > 0 ? loadPayee(ctx, event.id) : null;
  }

  @FieldResolver(() => CancellationQuote, { nullable: true })
  cancellation(
    @Root() { event, registration, terms, lines }: Standing,
    @Ctx() { now }: RequestContext,
  ): CancellationQuote | null {
    if (!isSeated(registration) || event.status === 'CANCELLED' || isOver(event, now)) return null;
    const percent = wouldCancelLate(registration, event, now) ? refundPercent(event, terms, now) : 100;
    return { percent, dueCents: quoteCancellation(registration, lines, percent).dueCents };
  }

  @FieldResolver(() => String, { nullable: true })
  async refundAdvice(@Root() standing: Standing, @Ctx() ctx: RequestContext): Promise<string | null> {
    return refundAdviceOf(standing, await loadAccounts(ctx, standing.event.id));
  }

  @FieldResolver(() => Date, { nullable: true })
  async remindedAt(@Root() { registration }: Standing, @Ctx() ctx: RequestContext): Promise<Date | null> {
    return (await loadReminder(ctx, registration.id))?.sentAt ?? null;
  }

  @FieldResolver(() => PaymentAbilities)
  viewerCan(@Root() standing: Standing, @Ctx() ctx: RequestContext): PaymentAbilities {
    return paymentAbilitiesOf(ctx, standing);
  }
}
