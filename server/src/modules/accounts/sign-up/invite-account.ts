import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { parseInput } from '../../../kernel/validation.js';
import { readSiteSettings } from '../../settings/index.js';
import { resetLink } from '../account/change-password.js';
import { mailUsers } from '../users/mail-users.js';
import { User } from '../users/user.entity.js';
import { claimAddress, identityFields } from './new-account.js';
import { accountMails, mailVerificationLink } from './verification.js';

const INVITATION_DAYS = 7;
const invitationLink = resetLink.lasting(INVITATION_DAYS * 24);

async function mailInvitation(tx: Transaction, userId: string): Promise<void> {
  const { name } = await readSiteSettings(tx, ['name']);
  await mailUsers(tx, [userId], {
    subject: `Votre compte sur ${name}`,
    paragraphs: [
      `L’équipe du site vous a ouvert un compte sur ${name}. Choisissez votre mot de passe dans les ${INVITATION_DAYS}\u00a0jours.`,
    ],
    action: { label: 'Choisir mon mot de passe', path: await invitationLink.issue(tx, userId, {}) },
    footnote: 'Si cette invitation ne vous concerne pas, ignorez-la.',
  });
}

/** For an admin, who may learn that an address is taken. */
export async function inviteAccount(tx: Transaction, input: object): Promise<User> {
  const identity = parseInput(z.object(identityFields), input);
  if (await tx.db.existsBy(User, { email: identity.email })) {
    throw invalidFields({ email: 'Un compte existe déjà avec cette adresse.' });
  }
  const user = await claimAddress(tx, { ...identity, passwordHash: null });
  // A sign-up that slipped in meanwhile has a password, which may be a stranger's.
  if (user.passwordHash !== null) throw invalidFields({ email: 'Un compte existe déjà avec cette adresse.' });
  await mailInvitation(tx, user.id);
  return user;
}

/** The link that a pending account is waiting for. */
export async function mailFirstLink(tx: Transaction, { id, email, passwordHash }: User): Promise<void> {
  await accountMails.enforce(tx, email ?? id);
  await (passwordHash ? mailVerificationLink(tx, id) : mailInvitation(tx, id));
}
