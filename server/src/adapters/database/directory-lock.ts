import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { SetupError } from '../../kernel/errors.js';

export class DirectoryInUse extends SetupError {}

/**
 * PGlite takes no lock, and two processes on one directory silently lose rows. This lock belongs to the
 * operating system, which frees it however the process ends. Returns the function that releases it.
 */
export function lockDirectory(directory: string): () => void {
  const descriptor = openSync(join(directory, 'lock'), 'a');
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new DirectoryInUse(
      `Le dossier ${directory} est déjà utilisé par un autre processus Coulisses : arrêtez-le d’abord (Ctrl+C), car la base intégrée n’en admet qu’un à la fois.`,
    );
  }
  return () => closeSync(descriptor);
}
