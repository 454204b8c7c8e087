import { access, constants, link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MIN_SECRET_KEY_LENGTH } from '../kernel/config.js';
import { messageOf, propertyOf, SetupError } from '../kernel/errors.js';
import { randomToken } from '../kernel/secrets.js';

export async function prepareDataDirectory(directory: string): Promise<void> {
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await access(directory, constants.W_OK);
  } catch (error) {
    throw new SetupError(
      `Impossible d’écrire dans ${directory} : vérifiez le réglage DATA_DIR (${messageOf(error)}).`,
    );
  }
}

export function secretKeyFile(dataDir: string): string {
  return join(dataDir, 'secret-key');
}

/** The instance's key, generated at first start. */
export async function storedSecretKey(dataDir: string): Promise<string> {
  const file = secretKeyFile(dataDir);
  // A hard link appears whole or not at all, and never replaces an existing key.
  const draft = `${file}.new`;
  await rm(draft, { force: true });
  await writeFile(draft, randomToken(), { mode: 0o600 });
  await link(draft, file).catch((error: unknown) => {
    if (propertyOf(error, 'code') !== 'EEXIST') throw error;
  });
  await rm(draft);
  const key = (await readFile(file, 'utf8')).trim();
  if (key.length < MIN_SECRET_KEY_LENGTH) {
    throw new SetupError(
      `Le fichier ${file} est endommagé : restaurez-le, ou supprimez-le pour créer une clé.`,
    );
  }
  return key;
}
