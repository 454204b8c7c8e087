import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';
import type { Config } from './config.js';

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are stored by their hash, so a copy of the database opens no account. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** Takes as long wherever they differ. */
export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(expected)));
}

/** One key per purpose, so that a value signed for one use is worthless for another. */
export function deriveKey(config: Config, purpose: string): Buffer {
  return createHmac('sha256', config.secretKey).update(purpose).digest();
}

/** `value.signature`. The value stays readable, and must hold no dot. */
export function sign(config: Config, purpose: string, value: string): string {
  return `${value}.${createHmac('sha256', deriveKey(config, purpose)).update(value).digest('base64url')}`;
}

export function readSigned(config: Config, purpose: string, signed: string): string | undefined {
  const [value = ''] = signed.split('.');
  return isSameSecret(signed, sign(config, purpose, value)) ? value : undefined;
}

const CIPHER = 'aes-256-gcm';

/** Encrypts a secret that must be read back, so that a copy of the database alone does not reveal it. */
export function seal(config: Config, purpose: string, secret: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, deriveKey(config, purpose), nonce);
  const encrypted = Buffer.concat([cipher.update(secret), cipher.final()]);
  return [nonce, encrypted, cipher.getAuthTag()].map((part) => part.toString('base64url')).join('.');
}

/** Null when it was sealed with another key. */
export function unseal(config: Config, purpose: string, sealed: string): string | null {
  const [nonce, encrypted, tag] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
  if (!nonce || !encrypted || !tag) return null;
  const decipher = createDecipheriv(CIPHER, deriveKey(config, purpose), nonce).setAuthTag(tag);
  try {
    return Buffer.concat([decipher.update(encrypted), decipher.final()]).toString();
  } catch {
    return null;
  }
}
