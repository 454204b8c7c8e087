import type { Context } from '../../../kernel/context.js';
import type { GenerationError } from '../generation-error.js';
import { Generation } from './generation.entity.js';

type GenerationEnd =
  | { outcome: 'SUCCEEDED' }
  | { outcome: 'CANCELLED'; credits: number }
  | { outcome: 'FAILED'; error: GenerationError };

export function columnsOf(end: GenerationEnd): Partial<Generation> {
  if (end.outcome !== 'FAILED') return end;
  return { outcome: 'FAILED', credits: 0, failure: end.error.failure, failureMessage: end.error.message };
}

/** Only the first end counts. */
export async function finishGeneration(ctx: Context, id: string, end: GenerationEnd): Promise<void> {
  await ctx.db.update(Generation, { id, outcome: 'RUNNING' }, columnsOf(end));
}

export async function addWritingTime(ctx: Context, generationId: string, ms: number): Promise<void> {
  await ctx.db.increment(Generation, { id: generationId }, 'durationMs', Math.round(ms));
}
