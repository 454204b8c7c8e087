import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { loadTerms, PaymentTerms, PaymentTermsInput } from './payment-terms.entity.js';
import { RefundPeriod, refundSchedule } from './refund-schedule.js';
import { setPaymentTerms } from './write-terms.js';

@Resolver(() => GameEvent)
export class TermsResolver {
  @Mutation(() => GameEvent)
  setPaymentTerms(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => PaymentTermsInput) input: PaymentTermsInput,
    @Arg('chargeRegistered', () => Boolean, { defaultValue: false }) chargeRegistered: boolean,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => setPaymentTerms(tx, eventId, input, chargeRegistered));
  }

  @FieldResolver(() => PaymentTerms)
  paymentTerms(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<PaymentTerms> {
    return loadTerms(ctx, id);
  }

  @FieldResolver(() => [RefundPeriod])
  async refundSchedule(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<RefundPeriod[]> {
    return refundSchedule(event, await loadTerms(ctx, event.id));
  }
}
