import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { emailSchema, parseInput } from '../../../kernel/validation.js';
import { mailResetLink } from '../account/change-password.js';
import { User } from '../users/user.entity.js';
import { accountMails, mailVerificationLink } from './verification.js';

export async function resendVerification(
  tx: Transaction,
  input: { email: string; returnTo?: string | null },
): Promise<void> {
  const { email } = parseInput(z.object({ email: emailSchema }), input);
  const user = await tx.db.findOneBy(User, { email, status: 'PENDING' });
  if (!user || (await accountMails.consume(tx, email))) return;
  // Rival sign-ups leave no password.
  await (user.passwordHash ? mailVerificationLink(tx, user.id, input.returnTo) : mailResetLink(tx, user.id));
}
