import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import type { PaymentProvider } from '../../../kernel/payment-port.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { notificationUrlOf } from '../checkouts/notifications.js';
import { loadAccount, PaymentAccount, ProviderEnum } from './account.entity.js';
import { connectAccount } from './connect-account.js';
import { HelloAssoInput, readHelloAsso, readStripe, StripeInput } from './credential-fields.js';
import { describeFailure } from './failures.js';
import { loadPayee, Payee, setPayee } from './payee.js';
import { disconnectAccount } from './retire-account.js';

@Resolver(() => GameEvent)
export class EventAccountResolver {
  @Mutation(() => GameEvent)
  setPayee(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => Payee) input: Payee,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => setPayee(tx, eventId, input));
  }

  @Mutation(() => GameEvent)
  connectHelloAsso(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => HelloAssoInput) input: HelloAssoInput,
  ): Promise<GameEvent> {
    return connectAccount(ctx, eventId, readHelloAsso(input));
  }

  @Mutation(() => GameEvent)
  connectStripe(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => StripeInput) input: StripeInput,
  ): Promise<GameEvent> {
    return connectAccount(ctx, eventId, readStripe(input));
  }

  @Mutation(() => GameEvent)
  disconnectPaymentAccount(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => disconnectAccount(tx, eventId));
  }

  @FieldResolver(() => Payee, { nullable: true })
  payee(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<Payee | null> {
    return loadPayee(ctx, id);
  }

  @FieldResolver(() => PaymentAccount, { nullable: true })
  paymentAccount(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<PaymentAccount | null> {
    return loadAccount(ctx, id);
  }

  @FieldResolver(() => String, { nullable: true })
  notificationUrl(
    @Root() { id }: GameEvent,
    @Ctx() ctx: RequestContext,
    @Arg('provider', () => ProviderEnum) provider: PaymentProvider,
  ): string {
    return notificationUrlOf(ctx, id, provider);
  }
}

@Resolver(() => PaymentAccount)
export class AccountResolver {
  @FieldResolver(() => String, { nullable: true })
  failure(@Root() { provider, failureReason }: PaymentAccount, @Ctx() ctx: RequestContext): string | null {
    return failureReason && describeFailure(ctx, provider, failureReason);
  }
}
