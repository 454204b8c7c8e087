import { Field, Int, ObjectType } from 'type-graphql';
import { Any, Column, Entity, PrimaryColumn } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { rowLoader } from '../../../kernel/loaders.js';

/** Its result is each candidate's `lotteryRank`. */
@Entity('lotteries')
@ObjectType()
export class Lottery {
  @PrimaryColumn('uuid') eventId!: string;
  @Column('text') @Field(() => String) seed!: string;
  @Column('timestamptz') @Field(() => Date) drawnAt!: Date;
  @Column('integer') @Field(() => Int) candidateCount!: number;
}

export function findLotteries(ctx: Context, eventIds: string[]): Promise<Lottery[]> {
  return ctx.db.findBy(Lottery, { eventId: Any(eventIds) });
}

export const loadLottery = rowLoader(findLotteries, (lottery) => lottery.eventId);
