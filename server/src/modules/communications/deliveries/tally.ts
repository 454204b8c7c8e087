import { Field, Int, ObjectType } from 'type-graphql';
import type { SelectQueryBuilder } from 'typeorm';
import { rowLoader } from '../../../kernel/loaders.js';
import type { Delivery } from './delivery.entity.js';
import { deliveriesWithChannels, MAIL_FAILED, SMS_FAILED } from './list-deliveries.js';

@ObjectType()
class ChannelTally {
  @Field(() => Int) queued!: number;
  @Field(() => Int) accepted!: number;
  @Field(() => Int) failed!: number;
}

@ObjectType()
export class DeliveryTally {
  @Field(() => Int) recipients!: number;
  @Field(() => Int) read!: number;
  @Field(() => ChannelTally) mail!: ChannelTally;
  @Field(() => ChannelTally) sms!: ChannelTally;
}

const NONE: ChannelTally = { queued: 0, accepted: 0, failed: 0 };
export const EMPTY_TALLY: DeliveryTally = { recipients: 0, read: 0, mail: NONE, sms: NONE };

function channelTally(alias: string, hasFailed: string): string {
  return `json_build_object(
    'queued', count(*) FILTER (WHERE ${alias}.status = 'QUEUED'),
    'accepted', count(*) FILTER (WHERE ${alias}.status = 'SENT'),
    'failed', count(*) FILTER (WHERE ${hasFailed}))`;
}

export function selectTally(deliveries: SelectQueryBuilder<Delivery>): SelectQueryBuilder<Delivery> {
  return deliveries
    .select('count(*)::int', 'recipients')
    .addSelect('count(delivery.read_at)::int', 'read')
    .addSelect(channelTally('mail', MAIL_FAILED), 'mail')
    .addSelect(channelTally('sms', SMS_FAILED), 'sms');
}

export const loadTally = rowLoader(
  (ctx, ids) =>
    selectTally(deliveriesWithChannels(ctx))
      .addSelect('delivery.communicationId', 'id')
      .where('delivery.communicationId = ANY(:ids)', { ids })
      .groupBy('delivery.communicationId')
      .getRawMany<DeliveryTally & { id: string }>(),
  ({ id }) => id,
);
