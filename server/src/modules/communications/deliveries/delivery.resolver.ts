import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { displayNameOf, loadUser } from '../../accounts/index.js';
import { Communication } from '../communication.entity.js';
import { findDesk } from '../desk.js';
import { ChannelDelivery, mailDeliveryOf, smsDeliveryOf } from './channel-delivery.js';
import { Delivery } from './delivery.entity.js';
import { type DeliveryFilter, DeliveryFilterEnum, listDeliveries } from './list-deliveries.js';
import { retryDeliveries } from './retry-deliveries.js';
import { CommunicationStats, readStats } from './stats.js';
import { DeliveryTally, EMPTY_TALLY, loadTally } from './tally.js';

const DeliveryPage = pageType('DeliveryPage', Delivery);

@ArgsType()
class DeliveriesArgs extends PageArgs {
  @Field(() => ID) communicationId!: string;
  @Field(() => DeliveryFilterEnum, { nullable: true }) filter?: DeliveryFilter | null;
  @Field(() => String, { nullable: true }) search?: string | null;
}

@Resolver(() => Delivery)
export class DeliveryResolver {
  @Query(() => DeliveryPage)
  deliveries(
    @Ctx() ctx: RequestContext,
    @Args(() => DeliveriesArgs) args: DeliveriesArgs,
  ): Promise<Page<Delivery>> {
    return listDeliveries(ctx, args);
  }

  @FieldResolver(() => String)
  async name(@Root() { userId }: Delivery, @Ctx() ctx: RequestContext): Promise<string> {
    return displayNameOf((await loadUser(ctx, userId)) ?? { firstName: '', lastName: '' });
  }

  @FieldResolver(() => ChannelDelivery)
  mail(@Root() delivery: Delivery, @Ctx() ctx: RequestContext): Promise<ChannelDelivery> {
    return mailDeliveryOf(ctx, delivery);
  }

  @FieldResolver(() => ChannelDelivery, { nullable: true })
  sms(@Root() delivery: Delivery, @Ctx() ctx: RequestContext): Promise<ChannelDelivery | null> {
    return smsDeliveryOf(ctx, delivery);
  }
}

@Resolver(() => Communication)
export class TallyResolver {
  @Query(() => CommunicationStats)
  async communicationStats(
    @Ctx() ctx: RequestContext,
    @Arg('days', () => Int, { defaultValue: 30 }) days: number,
    @Arg('eventId', () => ID, { nullable: true }) eventId?: string | null,
  ): Promise<CommunicationStats> {
    return readStats(ctx, await findDesk(ctx, eventId), days);
  }

  @Mutation(() => Communication)
  retryDeliveries(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Communication> {
    return ctx.transaction((tx) => retryDeliveries(tx, id));
  }

  @FieldResolver(() => DeliveryTally)
  async tally(@Root() { id }: Communication, @Ctx() ctx: RequestContext): Promise<DeliveryTally> {
    return (await loadTally(ctx, id)) ?? EMPTY_TALLY;
  }
}
