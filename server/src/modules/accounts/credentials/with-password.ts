import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields, type Refusal } from '../../../kernel/errors.js';
import { lockUser } from '../users/lock-user.js';
import { User } from '../users/user.entity.js';
import { passwordMatches } from './passwords.js';
import { RateLimit } from './rate-limits.js';

const attempts = new RateLimit('confirm-password', 10, 15);

function wrongPassword(): Refusal {
  return invalidFields({ password: 'Le mot de passe est incorrect.' });
}

/** Returns the hash that it matched. */
async function checkPassword(ctx: Context, id: string, password: string): Promise<string | null> {
  await attempts.enforce(ctx, id);
  const { passwordHash } = await ctx.db.findOneByOrFail(User, { id });
  if (!(await passwordMatches(passwordHash, password))) throw wrongPassword();
  return passwordHash;
}

/** Before a change to someone else. It takes no lock, so that two admins acting on each other cannot deadlock. */
export async function confirmPassword(ctx: Context, password: string | null | undefined): Promise<void> {
  if (!password) throw invalidFields({ password: 'Saisissez votre mot de passe pour confirmer.' });
  const { id } = ctx.requireViewer();
  await checkPassword(ctx, id, password);
  await attempts.reset(ctx, id);
}

/**
 * Runs a sensitive change under the user's lock, once they have typed their password again. The attempt
 * counts until `work` succeeds, which also throttles guesses at a code that `work` checks.
 */
export async function withPassword<Result>(
  ctx: Context,
  password: string,
  work: (tx: Transaction, user: User) => Promise<Result>,
): Promise<Result> {
  const { id } = ctx.requireViewer();
  const passwordHash = await checkPassword(ctx, id, password);
  return ctx.transaction(async (tx) => {
    const user = await lockUser(tx, id);
    if (user.passwordHash !== passwordHash) throw wrongPassword();
    await attempts.reset(tx, id);
    return work(tx, user);
  });
}
