import { saveBeforeMigration } from '../adapters/backup/backup-store.js';
import type { Source } from '../adapters/backup/write-backup.js';
import { pendingMigrations } from '../adapters/database/migrate.js';
import { messageOf, SetupError } from '../kernel/errors.js';

/** For the embedded database, which has no administrator to do it. Returns the file, when one was needed. */
export async function backUpBeforeUpgrade(source: Source, now: Date): Promise<string | null> {
  const { dataSource, config } = source;
  if (config.databaseUrl) return null;
  const pending = await pendingMigrations(dataSource);
  const level = dataSource.migrations.length - pending.length;
  if (pending.length === 0 || level === 0) return null;
  return saveBeforeMigration(source, level, now).catch((error: unknown) => {
    throw new SetupError(
      `${messageOf(error)} La mise à jour de la base attend cette sauvegarde : vérifiez le réglage BACKUP_DIR.`,
    );
  });
}
