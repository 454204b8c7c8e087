import type { Transaction } from '../../../kernel/context.js';
import { LinkKind } from '../credentials/one-time-links.js';
import { RateLimit } from '../credentials/rate-limits.js';
import { mailUsers } from '../users/mail-users.js';
import type { User } from '../users/user.entity.js';

/**
 * A link carries the name and password of the sign-up that caused it. Someone else signing up with the same
 * address therefore cannot choose the password that the owner's own link activates.
 */
type Claim = Pick<User, 'firstName' | 'lastName' | 'passwordHash'>;

export const verificationLink = new LinkKind<Claim>('verify-email', '/auth/verify', 24);

/** Keeps the public forms from flooding an address. Past it they stay silent, and answer as usual. */
export const accountMails = new RateLimit('account-mail', 5, 60);

function isLocalPath(path: string): boolean {
  return /^\/(?![/\\])[\x21-\x7e]{0,500}$/.test(path);
}

export async function mailVerificationLink(
  tx: Transaction,
  user: User,
  returnTo?: string | null,
): Promise<void> {
  const { firstName, lastName, passwordHash } = user;
  const destination = returnTo && isLocalPath(returnTo) ? returnTo : null;
  const path = await verificationLink.issue(tx, user.id, { firstName, lastName, passwordHash }, destination);
  await mailUsers(tx, [user.id], {
    subject: 'Confirmez votre adresse e-mail',
    paragraphs: [
      `Bienvenue sur Coulisses. Il ne reste qu’à confirmer votre adresse, dans les ${verificationLink.lifetimeHours}\u00a0heures.`,
    ],
    action: { label: 'Confirmer mon adresse', path },
    footnote: 'Si vous n’avez pas demandé ce compte, ignorez ce message.',
  });
}
