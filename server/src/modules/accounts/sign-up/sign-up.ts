import type { Context } from '../../../kernel/context.js';
import { mailUsers } from '../users/mail-users.js';
import { User } from '../users/user.entity.js';
import { type AccountInput, claimAddress, prepareAccount } from './new-account.js';
import { accountMails, mailVerificationLink } from './verification.js';

/** Only the mail differs when the address already has an account, so only its owner learns of it. */
export async function signUp(
  ctx: Context,
  input: AccountInput & { returnTo?: string | null },
): Promise<void> {
  const account = await prepareAccount(input);
  await ctx.transaction(async (tx) => {
    if (await accountMails.consume(tx, account.email)) return;
    const user = await claimAddress(tx, account);
    if (user.status === 'PENDING') {
      // With two sign-ups, nobody knows which password is the owner's: each link alone carries its own.
      if (user.passwordHash !== account.passwordHash)
        await tx.db.update(User, user.id, { passwordHash: null });
      await mailVerificationLink(tx, Object.assign(user, account), input.returnTo);
      return;
    }
    await mailUsers(tx, [user.id], {
      subject: 'Vous avez déjà un compte',
      paragraphs: [
        'Quelqu’un, sans doute vous, a voulu créer un compte avec cette adresse. Elle en a déjà un.',
      ],
      action: { label: 'Me connecter', path: '/auth?mode=signin' },
      footnote: 'Si ce n’était pas vous, ignorez ce message. Votre compte n’a pas changé.',
    });
  });
}
