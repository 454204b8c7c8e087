import type { Context, Transaction } from '../../../kernel/context.js';
import { forbidden } from '../../../kernel/errors.js';
import { readSiteSettings } from '../../settings/index.js';
import { mailResetLink } from '../account/change-password.js';
import { passwordMatches } from '../credentials/passwords.js';
import { voidLinks } from '../credentials/revoke-access.js';
import { type Letter, mailUsers } from '../users/mail-users.js';
import { User } from '../users/user.entity.js';
import { type AccountInput, claimAddress, type NewAccount, prepareAccount } from './new-account.js';
import { accountMails, mailVerificationLink } from './verification.js';

const ALREADY_REGISTERED: Letter = {
  subject: 'Vous avez déjà un compte',
  paragraphs: ['Quelqu’un, sans doute vous, a voulu créer un compte avec cette adresse. Elle en a déjà un.'],
  action: { label: 'Me connecter', path: '/auth?mode=signin' },
  footnote: 'Si ce n’était pas vous, ignorez ce message. Votre compte n’a pas changé.',
};

/** Of two passwords given for one address, either may be a stranger's: its owner chooses anew, by mail. */
async function settleRivalSignUps(tx: Transaction, userId: string, latest: NewAccount): Promise<void> {
  await tx.db.update(User, userId, { ...latest, passwordHash: null });
  await voidLinks(tx, userId);
  await mailResetLink(tx, userId);
}

/** Only the mail differs when the address already has an account, so only its owner learns of it. */
export async function signUp(
  ctx: Context,
  input: AccountInput & { returnTo?: string | null },
): Promise<void> {
  if (!(await readSiteSettings(ctx, ['isSignUpOpen'])).isSignUpOpen) {
    throw forbidden('Ce site n’ouvre de compte que sur invitation : écrivez-nous pour en demander une.');
  }
  const account = await prepareAccount(input);
  const earlierHash = (await ctx.db.findOneBy(User, { email: account.email, status: 'PENDING' }))
    ?.passwordHash;
  const isRepeat = await passwordMatches(earlierHash ?? null, input.password);

  await ctx.transaction(async (tx) => {
    if (await accountMails.consume(tx, account.email)) return;
    const user = await claimAddress(tx, account);
    if (user.status !== 'PENDING') {
      await mailUsers(tx, [user.id], ALREADY_REGISTERED);
    } else if (user.passwordHash === (isRepeat ? earlierHash : account.passwordHash)) {
      await tx.db.update(User, user.id, account);
      await mailVerificationLink(tx, user.id, input.returnTo);
    } else {
      await settleRivalSignUps(tx, user.id, account);
    }
  });
}
