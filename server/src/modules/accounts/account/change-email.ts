import { Not } from 'typeorm';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { emailSchema, parseInput } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { Mail } from '../../mail/index.js';
import { invalidLink, LinkKind } from '../credentials/one-time-links.js';
import { RateLimit } from '../credentials/rate-limits.js';
import { voidLinks } from '../credentials/revoke-access.js';
import { withPassword } from '../credentials/with-password.js';
import { accountMails } from '../sign-up/verification.js';
import { lockUser } from '../users/lock-user.js';
import { type Letter, mailUserAt, mailUsers } from '../users/mail-users.js';
import { ERASED_USER, User } from '../users/user.entity.js';
import { securityLetter } from './security-letter.js';

export const emailChangeLink = new LinkKind<{ email: string }>('change-email', '/auth/confirm-email', 24);

const requests = new RateLimit('change-email', 10, 60);

const ALREADY_TAKEN: Letter = {
  subject: 'Cette adresse a déjà un compte',
  paragraphs: [
    'Quelqu’un a voulu rattacher cette adresse à un autre compte. Elle en a déjà un, et rien n’a changé.',
  ],
};

function confirmationLetter(path: string): Letter {
  return {
    subject: 'Confirmez votre nouvelle adresse',
    paragraphs: [
      `Confirmez dans les ${emailChangeLink.lifetimeHours}\u00a0heures que cette adresse devient celle de votre compte.`,
    ],
    action: { label: 'Confirmer cette adresse', path },
    footnote: 'Si vous n’avez rien demandé, ignorez ce message.',
  };
}

/** A taken address gets a link too, which is never sent: the account looks the same either way. */
export async function requestEmailChange(
  ctx: Context,
  input: { password: string; newEmail: string },
): Promise<void> {
  const { newEmail: email } = parseInput(z.object({ newEmail: emailSchema }), input);
  await withPassword(ctx, input.password, async (tx, user) => {
    if (email.toLowerCase() === user.email?.toLowerCase()) {
      throw invalidFields({ newEmail: 'C’est déjà l’adresse de votre compte.' });
    }
    await requests.enforce(tx, user.id);
    await emailChangeLink.revoke(tx, user.id);
    const path = await emailChangeLink.issue(tx, user.id, { email });
    const fact = `Le remplacement de votre adresse par ${email} a été demandé. Il attend d’être confirmé.`;
    await mailUsers(tx, [user.id], securityLetter('Changement d’adresse demandé', fact));

    if (await accountMails.consume(tx, email)) return;
    const holder = await tx.db.findOneBy(User, { email, status: Not('PENDING') });
    if (holder) await mailUsers(tx, [holder.id], ALREADY_TAKEN);
    else await mailUserAt(tx, user, email, confirmationLetter(path));
  });
}

/** A sign-up that was never verified does not own its address. */
async function dropUnverifiedSignUp(tx: Transaction, email: string): Promise<void> {
  const holder = await tx.db.findOne(User, { where: { email }, lock: { mode: 'pessimistic_write' } });
  if (!holder) return;
  if (holder.status !== 'PENDING') throw invalidLink();
  await voidLinks(tx, holder.id);
  await tx.db.delete(Mail, { userId: holder.id });
  // The row stays, since the journal may name it.
  await tx.db.update(User, holder.id, ERASED_USER);
}

export async function confirmEmailChange(tx: Transaction, token: string): Promise<void> {
  const { userId, payload } = await emailChangeLink.redeem(tx, token);
  if (!userId) throw invalidLink();
  await lockUser(tx, userId);
  await dropUnverifiedSignUp(tx, payload.email);
  // Queued before the change, so that it goes to the old address.
  const fact = `L’adresse de votre compte est désormais ${payload.email}.`;
  await mailUsers(tx, [userId], securityLetter('Votre adresse a changé', fact));
  await tx.db.update(User, userId, { email: payload.email });
  await voidLinks(tx, userId);
  await recordAudit(tx, 'email.changed', { userId });
}
