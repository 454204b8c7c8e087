import { differenceInMinutes } from 'date-fns/differenceInMinutes';
import type { Context } from '../../../kernel/context.js';
import { forbidden, Refusal } from '../../../kernel/errors.js';
import { counted } from '../../../kernel/french.js';
import { passwordMatches } from '../credentials/passwords.js';
import { RateLimit } from '../credentials/rate-limits.js';
import { emailSchema } from '../sign-up/new-account.js';
import { User } from '../users/user.entity.js';
import { type OpenSession, openSession } from './open-session.js';

// The first two count each attempt up front and forget them on success, so parallel guesses gain nothing.
// The third counts failures only, so a crowd behind one Wi-Fi can sign in together.
const attemptsFromOnePlace = new RateLimit('sign-in-pair', 10, 15);
const attemptsOnAccount = new RateLimit('sign-in-account', 50, 60);
const failuresFromAddress = new RateLimit('sign-in-address', 300, 15);

interface SignInInput {
  email: string;
  password: string;
  callerAddress: string;
}

export async function signIn(
  ctx: Context,
  { password, callerAddress, ...input }: SignInInput,
): Promise<OpenSession> {
  const email = input.email.trim();
  const pair = `${email} ${callerAddress}`;
  const blockedUntil =
    (await failuresFromAddress.exhaustedUntil(ctx, callerAddress)) ??
    (await attemptsFromOnePlace.consume(ctx, pair)) ??
    (await attemptsOnAccount.consume(ctx, email));
  if (blockedUntil) {
    const minutes = differenceInMinutes(blockedUntil, ctx.now, { roundingMethod: 'ceil' });
    throw new Refusal(
      'TOO_MANY_ATTEMPTS',
      `Trop de tentatives : réessayez dans ${counted(minutes, 'minute')}.`,
    );
  }

  const user = emailSchema.safeParse(email).success ? await ctx.db.findOneBy(User, { email }) : null;
  const isOwner = await passwordMatches(user?.passwordHash ?? null, password);
  if (!user || !isOwner || user.status === 'PENDING') {
    await failuresFromAddress.consume(ctx, callerAddress);
    throw new Refusal(
      'INVALID_CREDENTIALS',
      'L’adresse ou le mot de passe est incorrect, ou bien l’adresse n’a pas encore été confirmée.',
    );
  }
  if (user.status !== 'ACTIVE') throw forbidden('Ce compte est suspendu : contactez un administrateur.');

  return ctx.transaction(async (tx) => {
    await attemptsFromOnePlace.reset(tx, pair);
    await attemptsOnAccount.reset(tx, email);
    return openSession(tx, user.id);
  });
}
