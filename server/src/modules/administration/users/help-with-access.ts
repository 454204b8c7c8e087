import { hasPermission } from '../../../kernel/access.js';
import type { Context, Transaction } from '../../../kernel/context.js';
import { forbidden, Refusal } from '../../../kernel/errors.js';
import {
  findSecondFactor,
  inviteAccount,
  mailFirstLink,
  mailUsers,
  RateLimit,
  removeSecondFactor,
  revokeAccess,
} from '../../accounts/index.js';
import { giveReason, recordAudit } from '../../audit/index.js';
import { grantRole } from '../../roles/index.js';
import { actCritically, type CriticalAction } from './critical-action.js';
import { decisionLetter, lockTarget } from './lock-target.js';

const invitations = new RateLimit('account-invitation', 200, 24 * 60);

/** Returns the new account's id. */
export async function inviteUser(tx: Transaction, input: { isOrganizer?: boolean | null }): Promise<string> {
  const viewer = tx.requireViewer();
  if (!hasPermission(viewer, 'users.read')) throw forbidden();
  if (input.isOrganizer && !hasPermission(viewer, 'roles.manage'))
    throw forbidden('Vous n’avez pas le droit d’attribuer un rôle.');
  await invitations.enforce(tx, viewer.id);
  const { id: userId } = await inviteAccount(tx, input);
  await recordAudit(tx, 'account.invited', { userId });
  if (input.isOrganizer) await grantRole(tx, userId, 'ORGANIZER');
  return userId;
}

export async function resendUserVerification(tx: Transaction, userId: string): Promise<void> {
  const user = await lockTarget(tx, userId);
  if (user.status !== 'PENDING' || user.email === null)
    throw new Refusal('INVALID_STATE', 'Ce compte n’attend aucune vérification.');
  await mailFirstLink(tx, user);
  await recordAudit(tx, 'account.verification_resent', { userId });
}

export async function endUserSessions(tx: Transaction, userId: string, reason: string): Promise<void> {
  giveReason(tx, reason);
  await lockTarget(tx, userId);
  await revokeAccess(tx, userId);
  await recordAudit(tx, 'session.ended', { userId });
}

export function resetUserSecondFactor(ctx: Context, action: CriticalAction): Promise<void> {
  return actCritically(ctx, action, async (tx, { id: userId }) => {
    if (!(await findSecondFactor(tx, userId)))
      throw new Refusal('INVALID_STATE', 'Ce compte n’a pas de double authentification.');
    await removeSecondFactor(tx, userId);
    await revokeAccess(tx, userId);
    await recordAudit(tx, 'second_factor.reset', { userId });
    const fact =
      'Un administrateur a retiré la double authentification de votre compte. Vous pouvez la réactiver dans vos paramètres.';
    await mailUsers(tx, [userId], decisionLetter(tx, 'Double authentification réinitialisée', fact));
  });
}
