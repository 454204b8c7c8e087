import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { parseInput } from '../../../kernel/validation.js';
import { User } from '../users/user.entity.js';
import { emailSchema } from './new-account.js';
import { accountMails, mailVerificationLink } from './verification.js';

export async function resendVerification(
  tx: Transaction,
  input: { email: string; returnTo?: string | null },
): Promise<void> {
  const { email } = parseInput(z.object({ email: emailSchema }), input);
  if (await accountMails.consume(tx, email)) return;
  const user = await tx.db.findOneBy(User, { email, status: 'PENDING' });
  if (user) await mailVerificationLink(tx, user, input.returnTo);
}
