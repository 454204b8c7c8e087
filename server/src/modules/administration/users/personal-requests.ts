import type { Context, Transaction } from '../../../kernel/context.js';
import { mailUsers } from '../../accounts/index.js';
import { giveReason, recordAudit } from '../../audit/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { changeProfile, type UpdateProfileInput } from '../../people/index.js';
import { erase, exportData } from '../../privacy/index.js';
import { actCritically, type CriticalAction } from './critical-action.js';
import { decisionLetter, lockTarget } from './lock-target.js';

export async function editUser(
  tx: Transaction,
  userId: string,
  input: UpdateProfileInput,
  reason: string,
): Promise<void> {
  giveReason(tx, reason);
  await lockTarget(tx, userId);
  await changeProfile(tx, userId, input);
  await recordAudit(tx, 'account.edited', { userId });
  await notifyUsers(
    tx,
    [userId],
    decisionLetter(tx, 'Votre profil a été modifié', 'Un administrateur a modifié votre profil.'),
  );
}

export function exportUserData(ctx: Context, action: CriticalAction): Promise<string> {
  return actCritically(ctx, action, async (tx, user) => {
    const data = await exportData(tx, user);
    const fact = 'Un administrateur a exporté les données de votre compte.';
    await mailUsers(tx, [user.id], decisionLetter(tx, 'Vos données ont été exportées', fact));
    return data;
  });
}

/** No mail follows: it would keep the address. */
export function eraseUser(ctx: Context, action: CriticalAction): Promise<void> {
  return actCritically(ctx, action, (tx, { id }) => erase(tx, id));
}
