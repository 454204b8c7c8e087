import { tz } from '@date-fns/tz';
import { addMonths } from 'date-fns/addMonths';
import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { Field, Int, ObjectType } from 'type-graphql';
import { MoreThanOrEqual } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { counted, typeset } from '../../../kernel/french.js';
import { monthStart, PARIS } from '../../../kernel/paris-day.js';
import { readSiteSettings } from '../../settings/index.js';
import { GameEvent } from '../event.entity.js';

const WARNING_FROM = 2;

@ObjectType()
export class EventQuota {
  @Field(() => Int) created!: number;
  @Field(() => Int) monthlyLimit!: number;
  @Field(() => Int) remaining!: number;
  @Field(() => Int) daysUntilReset!: number;
  @Field(() => String) message!: string;
}

function describe({ remaining, monthlyLimit, daysUntilReset }: Omit<EventQuota, 'message'>): string {
  if (remaining === 0) {
    return `Limite mensuelle atteinte (${counted(monthlyLimit, 'événement')}/mois). Réinitialisation dans ${counted(daysUntilReset, 'jour')}.`;
  }
  return remaining <= WARNING_FROM
    ? typeset(`Attention : il vous reste ${counted(remaining, 'événement')} à créer ce mois-ci.`)
    : `Vous pouvez créer ${counted(remaining, 'événement supplémentaire', 'événements supplémentaires')} ce mois-ci.`;
}

export async function readQuota(ctx: Context, creatorId: string): Promise<EventQuota> {
  const inParis = { in: tz(PARIS) };
  const since = monthStart(ctx.now);
  const { monthlyEventQuota: monthlyLimit } = await readSiteSettings(ctx, ['monthlyEventQuota']);
  const created = await ctx.db.count(GameEvent, {
    where: { creatorId, createdAt: MoreThanOrEqual(since) },
    withDeleted: true,
  });
  const figures = {
    created,
    monthlyLimit,
    remaining: Math.max(monthlyLimit - created, 0),
    daysUntilReset: differenceInCalendarDays(addMonths(since, 1, inParis), ctx.now, inParis),
  };
  return { ...figures, message: describe(figures) };
}
