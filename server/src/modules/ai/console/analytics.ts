import { tz } from '@date-fns/tz';
import { format } from 'date-fns/format';
import { Field, Int, ObjectType } from 'type-graphql';
import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import { integerBetween, parseInput } from '../../../kernel/validation.js';
import { type AiProvider, engineOf } from '../engine.js';
import { causeOf } from '../generation-error.js';
import { midnight, PARIS } from '../../../kernel/paris-day.js';
import { AiFigures, AiGroup, figuresBy, NO_FIGURES, type Period, totalsOf } from './figures.js';

@ObjectType()
export class AiAnalytics {
  @Field(() => AiFigures) total!: AiFigures;
  @Field(() => Int) userCount!: number;
  @Field(() => [AiGroup]) byDay!: AiGroup[];
  @Field(() => [AiGroup]) byTask!: AiGroup[];
  @Field(() => [AiGroup]) byEngine!: AiGroup[];
  @Field(() => [AiGroup]) byFailure!: AiGroup[];
}

const argsSchema = z.object({ days: integerBetween('Le nombre de jours', 1, 365) });

function engineLabel([provider, model]: [AiProvider, string | null]): string {
  return engineOf({ provider, model }).label;
}

export async function readAnalytics(ctx: Context, days: number): Promise<AiAnalytics> {
  parseInput(argsSchema, { days });
  const { now } = ctx;
  const period: Period = [midnight(now, 1 - days), midnight(now, 1)];
  const { figures: total, userCount } = await totalsOf(ctx, period);
  const busyDays = await figuresBy(ctx, period, `to_char(created_at AT TIME ZONE '${PARIS}', 'YYYY-MM-DD')`);
  return {
    total,
    userCount,
    byDay: Array.from({ length: days }, (_, index) => {
      const label = format(midnight(now, 1 - days + index), 'yyyy-MM-dd', { in: tz(PARIS) });
      return busyDays.find((day) => day.label === label) ?? { label, figures: NO_FIGURES };
    }),
    byTask: await figuresBy(ctx, period, 'label'),
    byEngine: await figuresBy(ctx, period, 'ARRAY[provider, model]', engineLabel),
    byFailure: await figuresBy(ctx, period, 'failure', causeOf),
  };
}
