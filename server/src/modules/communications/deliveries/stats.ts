import { tz } from '@date-fns/tz';
import { eachDayOfInterval } from 'date-fns/eachDayOfInterval';
import { format } from 'date-fns/format';
import { startOfDay } from 'date-fns/startOfDay';
import { subDays } from 'date-fns/subDays';
import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, Int, ObjectType } from 'type-graphql';
import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import { integerBetween, parseInput } from '../../../kernel/validation.js';
import { Communication } from '../communication.entity.js';
import { type Desk, timeZoneOf } from '../desk.js';
import type { Delivery } from './delivery.entity.js';
import { deliveriesWithChannels } from './list-deliveries.js';
import { DeliveryTally, EMPTY_TALLY, selectTally } from './tally.js';

@ObjectType()
class CommunicationDay {
  @Field(() => GraphQLLocalDate) day!: string;
  @Field(() => Int) recipients!: number;
  @Field(() => Int) read!: number;
}

@ObjectType()
export class CommunicationStats {
  @Field(() => Int) messageCount!: number;
  @Field(() => DeliveryTally) tally!: DeliveryTally;
  @Field(() => Int) smsSegments!: number;
  @Field(() => [CommunicationDay]) days!: CommunicationDay[];
}

const period = z.object({ days: integerBetween('Le nombre de jours', 1, 365) });

export async function readStats(ctx: Context, desk: Desk, days: number): Promise<CommunicationStats> {
  parseInput(period, { days });
  const timeZone = timeZoneOf(desk);
  const zone = { in: tz(timeZone) };
  const start = startOfDay(subDays(ctx.now, days - 1, zone));
  const tallied = (): SelectQueryBuilder<Delivery> =>
    selectTally(deliveriesWithChannels(ctx))
      .innerJoin(Communication, 'message', 'message.id = delivery.communicationId')
      .where(desk ? 'message.eventId = :eventId' : 'message.eventId IS NULL', { eventId: desk?.id })
      .andWhere('delivery.sentAt >= :start', { start: new Date(start.getTime()) });

  const total = await tallied()
    .addSelect('count(DISTINCT message.id)::int', 'messageCount')
    .addSelect("coalesce(sum(sms.segments) FILTER (WHERE sms.status = 'SENT'), 0)::int", 'smsSegments')
    .getRawOne<DeliveryTally & { messageCount: number; smsSegments: number }>();
  const busyDays = await tallied()
    .addSelect("to_char(delivery.sent_at AT TIME ZONE :timeZone, 'YYYY-MM-DD')", 'day')
    .setParameter('timeZone', timeZone)
    .groupBy('day')
    .getRawMany<CommunicationDay>();
  return {
    messageCount: total?.messageCount ?? 0,
    smsSegments: total?.smsSegments ?? 0,
    tally: total ?? EMPTY_TALLY,
    days: eachDayOfInterval({ start, end: ctx.now }, zone)
      .map((date) => format(date, 'yyyy-MM-dd'))
      .map((day) => busyDays.find((busy) => busy.day === day) ?? { day, recipients: 0, read: 0 }),
  };
}
