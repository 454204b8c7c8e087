import { Field, Int, ObjectType } from 'type-graphql';
import { Refusal } from '../../../kernel/errors.js';
import { GenerationError } from '../generation-error.js';

@ObjectType()
export class AiTest {
  @Field(() => Boolean) hasPassed!: boolean;
  @Field(() => String) message!: string;
  @Field(() => Int) durationMs!: number;
}

/** `work` returns what it saw, in French. */
export async function timedTest(work: () => Promise<string>): Promise<AiTest> {
  const start = performance.now();
  const result = (hasPassed: boolean, message: string): AiTest => ({
    hasPassed,
    message,
    durationMs: Math.round(performance.now() - start),
  });
  try {
    return result(true, await work());
  } catch (error) {
    if (error instanceof GenerationError || error instanceof Refusal) return result(false, error.message);
    throw error;
  }
}
