import { Secret, TOTP } from 'otpauth';
import { IsNull, Not } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { hashToken, unseal } from '../../../kernel/secrets.js';
import { SecondFactor } from './second-factor.entity.js';

export const SEAL_PURPOSE = 'second-factor';
const RECOVERY_CODE_COUNT = 10;
/** 120 bits: enough for a fast, unkeyed hash, so the codes still work if the instance's key is lost. */
const RECOVERY_CODE_BYTES = 15;

function normalize(code: string): string {
  return code.replace(/[\s-]/g, '').toLowerCase();
}

export function findSecondFactor(ctx: Context, userId: string): Promise<SecondFactor | null> {
  return ctx.db.findOneBy(SecondFactor, { userId, confirmedAt: Not(IsNull()) });
}

export async function issueRecoveryCodes(tx: Transaction, userId: string): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODE_COUNT }, () =>
    new Secret({ size: RECOVERY_CODE_BYTES }).base32.toLowerCase().replace(/.{4}(?!$)/g, '$&-'),
  );
  await tx.db.update(
    SecondFactor,
    { userId },
    { recoveryHashes: codes.map((code) => hashToken(normalize(code))) },
  );
  return codes;
}

/** The step at which the authenticator shows this code, allowing one step of clock drift. */
function stepOf(ctx: Context, factor: SecondFactor, token: string): number | null {
  const secret = unseal(ctx.config, SEAL_PURPOSE, factor.sealedSecret);
  if (secret === null || !/^\d{6}$/.test(token)) return null;
  const totp = new TOTP({ secret });
  const timestamp = ctx.now.getTime();
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

/** Uses up an authenticator code or a recovery code, or refuses. The user is locked. */
export async function spendCode(tx: Transaction, factor: SecondFactor, typed: string): Promise<void> {
  const code = normalize(typed);
  const step = stepOf(tx, factor, code);
  const recoveryHashes = factor.recoveryHashes.filter((hash) => hash !== hashToken(code));
  if (step !== null && step > factor.lastStep) {
    await tx.db.update(SecondFactor, { userId: factor.userId }, { lastStep: step });
  } else if (recoveryHashes.length < factor.recoveryHashes.length) {
    await tx.db.update(SecondFactor, { userId: factor.userId }, { recoveryHashes });
  } else {
    throw invalidFields({ code: 'Ce code est incorrect, expiré ou déjà utilisé.' });
  }
}
