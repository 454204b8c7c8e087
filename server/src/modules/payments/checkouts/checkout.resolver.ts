import { Arg, Ctx, Field, ID, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { findRegistration, Registration } from '../../registrations/index.js';
import { checkPayments } from './check-payments.js';
import { startCheckout } from './start-checkout.js';

@ObjectType()
class CheckoutStart {
  @Field(() => String, { nullable: true }) url!: string | null;
  @Field(() => Registration) registration!: Registration;
}

@Resolver()
export class CheckoutResolver {
  @Mutation(() => CheckoutStart)
  async startCheckout(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('amountCents', () => Int, { nullable: true }) amountCents?: number | null,
  ): Promise<CheckoutStart> {
    const url = await startCheckout(ctx, id, amountCents ?? null);
    return { url, registration: await findRegistration(ctx, id) };
  }

  @Mutation(() => Registration)
  async checkPayments(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
  ): Promise<Registration> {
    await checkPayments(ctx, id);
    // The provider's news is written apart, so this is the transaction that journals an admin's call.
    return ctx.transaction((tx) => findRegistration(tx, id));
  }
}
