import type { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import type { ModelReply } from '../../../kernel/ports.js';
import { GenerationError } from '../generation-error.js';
import type { Generation } from '../generations/generation.entity.js';
import { readProviderSetup } from '../settings/read-settings.js';
import { callProvider, type Question, requireKey } from './call-provider.js';
import { logCall } from './log-call.js';
import { rememberState } from './provider-state.js';
import { readReply } from './read-reply.js';

interface LoggedQuestion<Shape> extends Question {
  generation: Pick<Generation, 'id' | 'eventId'>;
  label: string;
  schema: z.ZodType<Shape>;
}

/** One logged attempt, outside any transaction. Throws a `GenerationError`, or the reason of `signal`. */
export async function askModel<Shape>(
  ctx: Context,
  { generation, label, ...question }: LoggedQuestion<Shape>,
): Promise<Shape> {
  question.signal?.throwIfAborted();
  const setup = await readProviderSetup(ctx);
  if (!setup) throw new GenerationError('NOT_CONFIGURED');
  requireKey(setup);

  const start = performance.now();
  let reply: ModelReply | undefined;
  let failure: GenerationError | null = null;
  try {
    reply = await callProvider(ctx.services.models, setup, question);
    return readReply(reply, question.schema);
  } catch (error) {
    if (error instanceof GenerationError) failure = error;
    throw error;
  } finally {
    await logCall(ctx, {
      generationId: generation.id,
      label,
      prompt: `${question.system}\n\n${question.prompt}`,
      reply,
      failure: failure?.failure,
      durationMs: performance.now() - start,
    });
    if (reply ?? failure) await rememberState(ctx, setup, failure);
  }
}
