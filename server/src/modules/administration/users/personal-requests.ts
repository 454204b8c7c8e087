import type { Context, Transaction } from '../../../kernel/context.js';
import { confirmPassword, mailUsers } from '../../accounts/index.js';
import { giveReason, recordAudit } from '../../audit/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { changeProfile, type UpdateProfileInput } from '../../people/index.js';
import { erase, exportData } from '../../privacy/index.js';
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

export async function exportUserData(
  ctx: Context,
  userId: string,
  reason: string,
  password: string,
): Promise<string> {
  await confirmPassword(ctx, password);
  return ctx.transaction(async (tx) => {
    giveReason(tx, reason);
    const data = await exportData(tx, await lockTarget(tx, userId));
    await mailUsers(
      tx,
      [userId],
      decisionLetter(
        tx,
        'Vos données ont été exportées',
        'Un administrateur a exporté les données de votre compte.',
      ),
    );
    return data;
  });
}

/** No mail follows: it would keep the address. */
export async function eraseUser(
  ctx: Context,
  userId: string,
  reason: string,
  password: string,
): Promise<void> {
  await confirmPassword(ctx, password);
  await ctx.transaction(async (tx) => {
    giveReason(tx, reason);
    await lockTarget(tx, userId);
    await erase(tx, userId);
  });
}
