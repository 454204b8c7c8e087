import { Field, Int, ObjectType } from 'type-graphql';
import { MoreThanOrEqual } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { midnight } from '../../../kernel/paris-day.js';
import type { AiSettings } from '../settings/read-settings.js';
import { Generation } from './generation.entity.js';

@ObjectType()
export class AiCredits {
  @Field(() => Int) remaining!: number;
  @Field(() => Int) dailyLimit!: number;
  @Field(() => Date) resetsAt!: Date;
}

/** The viewer's. */
export async function readCredits(ctx: Context, { dailyCredits }: AiSettings): Promise<AiCredits> {
  const { now } = ctx;
  const spent = await ctx.db.sum(Generation, 'credits', {
    userId: ctx.requireViewer().id,
    createdAt: MoreThanOrEqual(midnight(now)),
  });
  return {
    remaining: Math.max(0, dailyCredits - (spent ?? 0)),
    dailyLimit: dailyCredits,
    resetsAt: midnight(now, 1),
  };
}
