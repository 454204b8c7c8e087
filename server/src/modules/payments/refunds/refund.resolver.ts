import { Arg, Args, ArgsType, Ctx, Field, ID, Int, Mutation, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { findRegistration, Registration } from '../../registrations/index.js';
import { refundAllOwed, refundPayment, type RefundRequest } from './order-refunds.js';

@ArgsType()
class RefundArgs implements RefundRequest {
  @Field(() => ID) registrationId!: string;
  @Field(() => Int) amountCents!: number;
  @Field(() => Int) refundableCents!: number;
}

@Resolver()
export class RefundResolver {
  @Mutation(() => Registration)
  async refundPayment(
    @Ctx() ctx: RequestContext,
    @Args(() => RefundArgs) request: RefundArgs,
  ): Promise<Registration> {
    await refundPayment(ctx, request);
    return findRegistration(ctx, request.registrationId);
  }

  @Mutation(() => Int)
  refundAllOwed(@Ctx() ctx: RequestContext, @Arg('eventId', () => ID) eventId: string): Promise<number> {
    return ctx.transaction((tx) => refundAllOwed(tx, eventId));
  }
}
