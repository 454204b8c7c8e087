import { Field, Int, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { recordAudit } from '../../audit/index.js';
import { GenerationError } from '../generation-error.js';

@ObjectType()
export class AiTest {
  @Field(() => Boolean) hasPassed!: boolean;
  @Field(() => String) message!: string;
  @Field(() => Int) durationMs!: number;
}

/** Journals `action` first, since a failed test may have called the provider too. `work` returns what it saw, in French. */
export async function timedTest(
  ctx: Context,
  action: string,
  work: (ctx: Context) => Promise<string>,
): Promise<AiTest> {
  await recordAudit(ctx, action, {});
  const start = performance.now();
  const result = (hasPassed: boolean, message: string): AiTest => ({
    hasPassed,
    message,
    durationMs: Math.round(performance.now() - start),
  });
  try {
    return result(true, await work(ctx));
  } catch (error) {
    if (error instanceof GenerationError || error instanceof Refusal) return result(false, error.message);
    throw error;
  }
}
