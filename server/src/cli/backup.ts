import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { saveBackup } from '../adapters/backup/backup-files.js';
import { DirectoryInUse } from '../adapters/database/directory-lock.js';
import { clusterDirectory } from '../adapters/database/embedded-engine.js';
import { pendingMigrations } from '../adapters/database/migrate.js';
import { describeDatabase } from '../adapters/database/open-database.js';
import { createLog } from '../app/log.js';
import { configOf, openProductDatabase } from '../app/open-services.js';
import { systemClock } from '../kernel/clock.js';
import { readSettings, type Settings } from '../kernel/config.js';
import { SetupError } from '../kernel/errors.js';
import { counted } from '../kernel/french.js';
import { describeKey } from './describe-key.js';

function nothingToSave(settings: Settings): SetupError {
  return new SetupError(
    `Il n’y a pas de base Coulisses à sauvegarder (${describeDatabase(settings)}) : vérifiez le réglage ${settings.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR'}.`,
  );
}

/** Typing « backup » for « restore » must not destroy the only copy. */
function requireFreePath(path: string, mayReplace: boolean): void {
  if (!existsSync(path)) return;
  const found = statSync(path);
  if (!found.isFile())
    throw new SetupError(`${path} n’est pas un fichier : donnez le nom de celui à écrire.`);
  if (found.size > 0 && !mayReplace)
    throw new SetupError(`Le fichier ${path} existe déjà : choisissez un autre nom, ou ajoutez --force.`);
}

/** Saves the database as it is, without migrating it. */
export async function backup(file: string, { force = false }: { force?: boolean }): Promise<void> {
  const settings = readSettings();
  const path = resolve(file);
  requireFreePath(path, force);
  if (!settings.databaseUrl && !existsSync(clusterDirectory(settings.dataDir))) throw nothingToSave(settings);
  const database = await openProductDatabase(settings, createLog(settings)).catch((error: unknown) => {
    if (!(error instanceof DirectoryInUse)) throw error;
    throw new SetupError(
      `${error.message} Sans l’arrêter, un super administrateur peut télécharger une sauvegarde depuis /admin/settings?section=database.`,
    );
  });
  try {
    const { dataSource } = database;
    if ((await pendingMigrations(dataSource)).length === dataSource.migrations.length)
      throw nothingToSave(settings);
    const size = await saveBackup({ dataSource, config: await configOf(settings) }, path, systemClock.now());
    console.log(`Sauvegarde écrite dans ${path} (${counted(size, 'octet')}).`);
    console.log(`Elle ne contient pas la clé du site : gardez à part ${describeKey(settings)}.`);
  } finally {
    await database.close();
  }
}
