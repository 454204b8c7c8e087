import { createHash, createHmac, randomBytes } from 'node:crypto';
import type { Config } from './config.js';

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are stored by their hash, so a copy of the database opens no account. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** One key per purpose, so that a value signed for one use is worthless for another. */
export function deriveKey(config: Config, purpose: string): Buffer {
  return createHmac('sha256', config.secretKey).update(purpose).digest();
}
