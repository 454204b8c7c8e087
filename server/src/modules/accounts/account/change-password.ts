import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { emailSchema, parseInput } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { invalidLink, LinkKind } from '../credentials/one-time-links.js';
import { hashNewPassword, passwordSchema } from '../credentials/passwords.js';
import { revokeAccess } from '../credentials/revoke-access.js';
import { withPassword } from '../credentials/with-password.js';
import { accountMails } from '../sign-up/verification.js';
import { lockUser } from '../users/lock-user.js';
import { mailUsers } from '../users/mail-users.js';
import { wordsOf } from '../users/names.js';
import { User } from '../users/user.entity.js';
import { securityLetter } from './security-letter.js';

export const resetLink = new LinkKind('reset-password', '/auth/reset', 1);

async function hashFor(ctx: Context, id: string, newPassword: string): Promise<string> {
  parseInput(z.object({ newPassword: passwordSchema }), { newPassword });
  return hashNewPassword(newPassword, wordsOf(await ctx.db.findOneByOrFail(User, { id })), 'newPassword');
}

async function storePassword(tx: Transaction, user: User, passwordHash: string): Promise<void> {
  // Only a mailed link gets a pending user here, and it proves the address.
  await tx.db.update(User, user.id, {
    passwordHash,
    status: user.status === 'PENDING' ? 'ACTIVE' : user.status,
  });
  await recordAudit(tx, 'password.changed', { userId: user.id });
  const letter = securityLetter(
    'Votre mot de passe a changé',
    'Le mot de passe de votre compte vient d’être changé.',
  );
  await mailUsers(tx, [user.id], letter);
}

export async function changePassword(
  ctx: Context,
  input: { password: string; newPassword: string; sessionId: string },
): Promise<void> {
  const passwordHash = await hashFor(ctx, ctx.requireViewer().id, input.newPassword);
  await withPassword(ctx, input.password, async (tx, user) => {
    await storePassword(tx, user, passwordHash);
    await revokeAccess(tx, user.id, input.sessionId);
  });
}

export async function mailResetLink(tx: Transaction, userId: string): Promise<void> {
  await mailUsers(tx, [userId], {
    subject: 'Choisissez votre mot de passe',
    paragraphs: ['Ce lien vous permet de choisir le mot de passe de votre compte. Il est valable une heure.'],
    action: { label: 'Choisir mon mot de passe', path: await resetLink.issue(tx, userId, {}) },
    footnote: 'Si vous n’avez rien demandé, ignorez ce message.',
  });
}

export async function requestPasswordReset(tx: Transaction, input: { email: string }): Promise<void> {
  const { email } = parseInput(z.object({ email: emailSchema }), input);
  const user = await tx.db.findOneBy(User, { email });
  if (user && !(await accountMails.consume(tx, email))) await mailResetLink(tx, user.id);
}

export async function resetPassword(ctx: Context, token: string, newPassword: string): Promise<void> {
  const { userId } = await resetLink.find(ctx, token);
  if (!userId) throw invalidLink();
  const passwordHash = await hashFor(ctx, userId, newPassword);
  await ctx.transaction(async (tx) => {
    const user = await lockUser(tx, userId);
    await resetLink.redeem(tx, token);
    await storePassword(tx, user, passwordHash);
    await revokeAccess(tx, userId);
  });
}
