import { subHours } from 'date-fns/subHours';
import { subMinutes } from 'date-fns/subMinutes';
import { IsNull, LessThanOrEqual } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { GenerationError } from '../generation-error.js';
import { columnsOf } from './finish-generation.js';
import { Generation, ModelCall } from './generation.entity.js';

const CALL_LIFE_DAYS = 90;
const ABANDONED_AFTER_MINUTES = 15;

export async function tidyGenerations(ctx: Context): Promise<void> {
  await ctx.db.delete(ModelCall, { createdAt: LessThanOrEqual(subHours(ctx.now, 24 * CALL_LIFE_DAYS)) });
  // A test runs within its request, so nothing takes it up again after a crash.
  await ctx.db.update(
    Generation,
    {
      outcome: 'RUNNING',
      eventId: IsNull(),
      createdAt: LessThanOrEqual(subMinutes(ctx.now, ABANDONED_AFTER_MINUTES)),
    },
    columnsOf({ outcome: 'FAILED', error: new GenerationError('INTERRUPTED') }),
  );
}
