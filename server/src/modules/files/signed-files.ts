import type { Context } from '../../kernel/context.js';
import { readSigned, sign } from '../../kernel/secrets.js';
import { StoredFile } from './stored-file.entity.js';

const HOUR_MS = 3_600_000;

/**
 * An `<img>` cannot send a token, so whoever may see a file is given an address that expires. It stays the
 * same for an hour, which lets the browser cache it.
 */
export function signedFilePath(ctx: Context, id: string): string {
  const expiryHour = Math.floor(ctx.now.getTime() / HOUR_MS) + 2;
  return `/files/${id}?key=${sign(ctx.config, `file:${id}`, String(expiryHour))}`;
}

export async function openSignedFile(ctx: Context, id: string, key: string): Promise<StoredFile | null> {
  const expiryHour = Number(readSigned(ctx.config, `file:${id}`, key));
  return ctx.now.getTime() < expiryHour * HOUR_MS ? ctx.db.findOneBy(StoredFile, { id }) : null;
}
