import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { RateLimit } from '../../accounts/index.js';

const wrongCodes = new RateLimit('access-code', 10, 15);

/** An attempt counts until it is known not to be a wrong code, so that parallel guesses gain nothing. */
export async function limitingGuesses<Result>(ctx: Context, attempt: () => Promise<Result>): Promise<Result> {
  const { id } = ctx.requireViewer();
  await wrongCodes.enforce(ctx, id);
  let isWrong = false;
  try {
    return await attempt();
  } catch (error) {
    isWrong = error instanceof Refusal && error.extensions.fields?.accessCode !== undefined;
    throw error;
  } finally {
    if (!isWrong) await wrongCodes.consume(ctx, id, -1);
  }
}
