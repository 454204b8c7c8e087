import { Arg, Args, ArgsType, Ctx, Field, ID, Mutation, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { Registration } from '../registration.entity.js';
import { cancelRegistrations, seatRegistrations } from './bulk-changes.js';

@ArgsType()
class BulkArgs {
  @Field(() => ID) eventId!: string;
  @Field(() => [ID]) ids!: string[];
  @Field(() => Boolean, { defaultValue: true }) notify!: boolean;
}

@Resolver()
export class BulkResolver {
  @Mutation(() => [Registration])
  seatRegistrations(
    @Ctx() ctx: RequestContext,
    @Args(() => BulkArgs) bulk: BulkArgs,
    @Arg('raiseLimits', () => Boolean, { defaultValue: false }) raiseLimits: boolean,
  ): Promise<Registration[]> {
    return ctx.transaction((tx) => seatRegistrations(tx, bulk, raiseLimits));
  }

  @Mutation(() => [Registration])
  cancelRegistrations(
    @Ctx() ctx: RequestContext,
    @Args(() => BulkArgs) bulk: BulkArgs,
    @Arg('lowerLimits', () => Boolean, { defaultValue: false }) lowerLimits: boolean,
    @Arg('onRequest', () => Boolean, { defaultValue: false }) onRequest: boolean,
  ): Promise<Registration[]> {
    return ctx.transaction((tx) => cancelRegistrations(tx, bulk, { lowerLimits, onRequest }));
  }
}
