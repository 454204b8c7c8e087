import { webcrypto } from 'node:crypto';
import { addSeconds } from 'date-fns/addSeconds';
import { errors, jwtVerify, SignJWT } from 'jose';
import type { Config } from '../../../kernel/config.js';
import type { Context } from '../../../kernel/context.js';
import { deriveKey } from '../../../kernel/secrets.js';
import type { Identity } from '../../../kernel/viewer.js';

export const ACCESS_TOKEN_SECONDS = 15 * 60;
const ALGORITHM = 'HS256';
const KEY_PURPOSE = 'access-token';

const verifyingKeys = new Map<string, Promise<webcrypto.CryptoKey>>();

/** Imported once: it takes as long as the check itself. */
function verifyingKey(config: Config): Promise<webcrypto.CryptoKey> {
  const key =
    verifyingKeys.get(config.secretKey) ??
    webcrypto.subtle.importKey(
      'raw',
      deriveKey(config, KEY_PURPOSE),
      { name: 'HMAC', hash: 'SHA-256' },
      false,
      ['verify'],
    );
  verifyingKeys.set(config.secretKey, key);
  return key;
}

/** It names a user and a session, and carries no rights: those are read on each request. */
export function signAccessToken(ctx: Context, userId: string, sessionId: string): Promise<string> {
  return new SignJWT({ sid: sessionId })
    .setProtectedHeader({ alg: ALGORITHM })
    .setSubject(userId)
    .setExpirationTime(addSeconds(ctx.now, ACCESS_TOKEN_SECONDS))
    .sign(deriveKey(ctx.config, KEY_PURPOSE));
}

/** Null when the token is forged or expired. */
export async function readAccessToken(ctx: Context, token: string): Promise<Identity | null> {
  try {
    const { payload } = await jwtVerify<{ sub: string; sid: string }>(token, await verifyingKey(ctx.config), {
      algorithms: [ALGORITHM],
      requiredClaims: ['sub', 'sid', 'exp'],
      currentDate: ctx.now,
    });
    return { userId: payload.sub, sessionId: payload.sid };
  } catch (error) {
    if (error instanceof errors.JOSEError) return null;
    throw error;
  }
}
