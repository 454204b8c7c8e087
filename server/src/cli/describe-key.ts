import { secretKeyFile } from '../adapters/data-directory.js';
import type { Settings } from '../kernel/config.js';

/** Where this installation's key is. */
export function describeKey({ secretKey, dataDir }: Settings): string {
  return secretKey ? 'le réglage SECRET_KEY' : `le fichier ${secretKeyFile(dataDir)}`;
}
