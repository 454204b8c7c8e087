import type { Context, Transaction } from '../../../kernel/context.js';
import { forbidden, Refusal } from '../../../kernel/errors.js';
import type { Caller } from '../../../kernel/request-context.js';
import { emailSchema } from '../../../kernel/validation.js';
import { passwordMatches } from '../credentials/passwords.js';
import { RateLimit } from '../credentials/rate-limits.js';
import { findSecondFactor, spendCode } from '../second-factor/codes.js';
import { lockUser } from '../users/lock-user.js';
import { User } from '../users/user.entity.js';
import { type OpenSession, openSession } from './open-session.js';

// The first two count each attempt up front and forget them on success, so parallel guesses gain nothing.
// The third counts failures only, so a crowd behind one Wi-Fi can sign in together.
const attemptsFromOnePlace = new RateLimit('sign-in-pair', 10, 15);
const attemptsOnAccount = new RateLimit('sign-in-account', 50, 60);
const failuresFromAddress = new RateLimit('sign-in-address', 300, 15);

function invalidCredentials(): Refusal {
  return new Refusal(
    'INVALID_CREDENTIALS',
    'L’adresse ou le mot de passe est incorrect, ou bien l’adresse n’a pas encore été confirmée.',
  );
}

async function checkSecondFactor(tx: Transaction, userId: string, code?: string | null): Promise<void> {
  const factor = await findSecondFactor(tx, userId);
  if (!factor) return;
  if (!code) {
    throw new Refusal('SECOND_FACTOR_REQUIRED', 'Saisissez le code de votre application d’authentification.');
  }
  await spendCode(tx, factor, code);
}

export async function signIn(
  ctx: Context,
  input: { email: string; password: string; code?: string | null },
  { address, userAgent }: Pick<Caller, 'address' | 'userAgent'>,
): Promise<OpenSession> {
  const email = input.email.trim();
  const found = emailSchema.safeParse(email).success ? await ctx.db.findOneBy(User, { email }) : null;
  // A new password starts a new count, so resetting it lifts this lock.
  const pair = `${email} ${address} ${found?.passwordHash ?? ''}`;
  await failuresFromAddress.check(ctx, address);
  await attemptsFromOnePlace.enforce(ctx, pair);
  await attemptsOnAccount.enforce(ctx, email);

  const isOwner = await passwordMatches(found?.passwordHash ?? null, input.password);
  if (!found || !isOwner || found.status === 'PENDING') {
    await failuresFromAddress.consume(ctx, address);
    throw invalidCredentials();
  }

  return ctx.transaction(async (tx) => {
    const user = await lockUser(tx, found.id);
    if (user.passwordHash !== found.passwordHash) throw invalidCredentials();
    if (user.status === 'SUSPENDED') throw forbidden('Ce compte est suspendu : contactez un administrateur.');
    await checkSecondFactor(tx, user.id, input.code);
    if (user.status === 'INACTIVE') await tx.db.update(User, user.id, { status: 'ACTIVE' });
    await attemptsFromOnePlace.reset(tx, pair);
    await attemptsOnAccount.reset(tx, email);
    return openSession(tx, user.id, userAgent);
  });
}
