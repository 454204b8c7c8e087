import { Secret, TOTP } from 'otpauth';
import { IsNull } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { seal } from '../../../kernel/secrets.js';
import { recordAudit } from '../../audit/index.js';
import { securityLetter } from '../account/security-letter.js';
import { endOtherSessions } from '../credentials/revoke-access.js';
import { withPassword } from '../credentials/with-password.js';
import { lockUser } from '../users/lock-user.js';
import { mailUsers } from '../users/mail-users.js';
import { findSecondFactor, issueRecoveryCodes, SEAL_PURPOSE, spendCode } from './codes.js';
import { SecondFactor } from './second-factor.entity.js';

async function announce(tx: Transaction, userId: string, isEnabled: boolean): Promise<void> {
  const state = isEnabled ? 'activée' : 'désactivée';
  await recordAudit(tx, isEnabled ? 'second_factor.enabled' : 'second_factor.disabled', { userId });
  const fact = `La double authentification de votre compte vient d’être ${state}.`;
  await mailUsers(tx, [userId], securityLetter(`Double authentification ${state}`, fact));
}

export function startSecondFactor(ctx: Context, password: string): Promise<{ secret: string; uri: string }> {
  return withPassword(ctx, password, async (tx, { id: userId, email }) => {
    if (await findSecondFactor(tx, userId)) {
      throw new Refusal('INVALID_STATE', 'La double authentification est déjà activée.');
    }
    const totp = new TOTP({ issuer: 'Coulisses', label: email ?? '', secret: new Secret() });
    const secret = totp.secret.base32;
    const sealedSecret = seal(tx.config, SEAL_PURPOSE, secret);
    await tx.db.upsert(SecondFactor, { userId, sealedSecret, lastStep: 0, recoveryHashes: [] }, ['userId']);
    return { secret, uri: totp.toString() };
  });
}

/** Returns the recovery codes. */
export async function confirmSecondFactor(
  tx: Transaction,
  code: string,
  sessionId: string,
): Promise<string[]> {
  const { id: userId } = await lockUser(tx, tx.requireViewer().id);
  const factor = await tx.db.findOneBy(SecondFactor, { userId, confirmedAt: IsNull() });
  if (!factor) throw new Refusal('INVALID_STATE', 'Aucune activation n’est en cours : recommencez.');
  await spendCode(tx, factor, code);
  await tx.db.update(SecondFactor, { userId }, { confirmedAt: tx.now });
  await endOtherSessions(tx, userId, sessionId);
  await announce(tx, userId, true);
  return issueRecoveryCodes(tx, userId);
}

function withBothFactors<Result>(
  ctx: Context,
  { password, code }: { password: string; code: string },
  work: (tx: Transaction, userId: string) => Promise<Result>,
): Promise<Result> {
  return withPassword(ctx, password, async (tx, user) => {
    const factor = await findSecondFactor(tx, user.id);
    if (!factor) throw new Refusal('INVALID_STATE', 'La double authentification n’est pas activée.');
    await spendCode(tx, factor, code);
    return work(tx, user.id);
  });
}

export function renewRecoveryCodes(
  ctx: Context,
  proof: { password: string; code: string },
): Promise<string[]> {
  return withBothFactors(ctx, proof, async (tx, userId) => {
    const fact = 'Les codes de secours de votre compte viennent d’être remplacés.';
    await mailUsers(tx, [userId], securityLetter('Nouveaux codes de secours', fact));
    return issueRecoveryCodes(tx, userId);
  });
}

export async function removeSecondFactor(tx: Transaction, userId: string): Promise<void> {
  await tx.db.delete(SecondFactor, { userId });
}

export function disableSecondFactor(ctx: Context, proof: { password: string; code: string }): Promise<void> {
  return withBothFactors(ctx, proof, async (tx, userId) => {
    await removeSecondFactor(tx, userId);
    await announce(tx, userId, false);
  });
}
