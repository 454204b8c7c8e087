import { keyFingerprint } from '../adapters/backup/format.js';
import { NEWER_BACKUP, verifyBackup } from '../adapters/backup/read-backup.js';
import { restoreBackup } from '../adapters/backup/restore-backup.js';
import { describeDatabase } from '../adapters/database/open-database.js';
import { createLog } from '../app/log.js';
import { configOf, openProductDatabase } from '../app/open-services.js';
import { readSettings, type Settings } from '../kernel/config.js';
import { SetupError } from '../kernel/errors.js';
import { counted, formatInstant } from '../kernel/french.js';
import { PARIS } from '../kernel/paris-day.js';
import { migrations } from '../migrations/index.js';
import { describeKey } from './describe-key.js';

function otherKeyWarning(settings: Settings): string {
  return `
Attention : la clé de ce site n’est pas celle de la sauvegarde. Avant de le démarrer, mettez l’ancienne
(son réglage SECRET_KEY, ou le contenu de son fichier secret-key) dans ${describeKey(settings)}.
Sans elle, les données et les mots de passe restent bons, mais :
- la double authentification est à refaire, après une connexion par code de secours ;
- les clés d’IA et de paiement sont à saisir de nouveau, et les adresses de notification des paiements changent ;
- les liens d’agenda et de désabonnement déjà donnés ne fonctionnent plus.`;
}

export async function restore(path: string): Promise<void> {
  const settings = readSettings();
  const manifest = await verifyBackup(path);
  if (manifest.migrations.some((name) => !migrations.some((known) => known.name === name)))
    throw new SetupError(NEWER_BACKUP);

  const database = await openProductDatabase(settings, createLog(settings));
  try {
    const config = await configOf(settings);
    const restored = await restoreBackup(database.dataSource, path, manifest);
    const date = formatInstant(new Date(manifest.createdAt), PARIS);
    console.log(`Sauvegarde du ${date} (heure de Paris) restaurée.`);
    console.log(`Base de données : ${describeDatabase(settings)}.`);
    console.log(`${counted(restored.rows, 'ligne')}, ${counted(restored.jobs, 'tâche')} de fond.`);
    for (const name of restored.laterMigrations) console.log(`Migration appliquée : ${name}`);
    for (const name of restored.skippedTables)
      console.log(`Attention : la table ${name}, étrangère à Coulisses, n’a pas été restaurée.`);
    if (manifest.keyFingerprint !== keyFingerprint(config)) console.log(otherKeyWarning(settings));
  } finally {
    await database.close();
  }
}
