import type { Transaction } from '../../../kernel/context.js';
import { LinkKind } from '../credentials/one-time-links.js';
import { RateLimit } from '../credentials/rate-limits.js';
import { mailUsers } from '../users/mail-users.js';

export const verificationLink = new LinkKind('verify-email', '/auth/verify', 24);

/** Keeps the public forms from flooding an address. Past it they stay silent, and answer as usual. */
export const accountMails = new RateLimit('account-mail', 5, 60);

function isLocalPath(path: string): boolean {
  return /^\/(?![/\\])[\x21-\x7e]{0,500}$/.test(path);
}

export async function mailVerificationLink(
  tx: Transaction,
  userId: string,
  returnTo?: string | null,
): Promise<void> {
  const destination = returnTo && isLocalPath(returnTo) ? returnTo : null;
  const path = await verificationLink.issue(tx, userId, {}, destination);
  await mailUsers(tx, [userId], {
    subject: 'Confirmez votre adresse e-mail',
    paragraphs: [
      `Bienvenue\u00a0! Il ne reste qu’à confirmer votre adresse, dans les ${verificationLink.lifetimeHours}\u00a0heures.`,
    ],
    action: { label: 'Confirmer mon adresse', path },
    footnote: 'Si vous n’avez pas demandé ce compte, ignorez ce message.',
  });
}
