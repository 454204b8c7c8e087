import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { parseInput } from '../../../kernel/validation.js';
import { mailUsers } from '../users/mail-users.js';
import { User } from '../users/user.entity.js';
import { emailSchema } from './new-account.js';
import { accountMails, mailVerificationLink } from './verification.js';

export async function resendVerification(
  tx: Transaction,
  input: { email: string; returnTo?: string | null },
): Promise<void> {
  const { email } = parseInput(z.object({ email: emailSchema }), input);
  const user = await tx.db.findOneBy(User, { email, status: 'PENDING' });
  if (!user || (await accountMails.consume(tx, email))) return;
  if (user.passwordHash) return mailVerificationLink(tx, user, input.returnTo);
  await mailUsers(tx, [user.id], {
    subject: 'Terminez votre inscription',
    paragraphs: [
      'Plusieurs inscriptions ont été commencées avec cette adresse. Refaites la vôtre pour choisir votre mot de passe.',
    ],
    action: { label: 'M’inscrire', path: '/auth?mode=signup' },
  });
}
