import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { systemClock } from '../../kernel/clock.js';
import type { BackupStore } from '../../kernel/backup-port.js';
import { DRAFT_NAME, saveBackup, spoolBackup } from './backup-files.js';
import type { Source } from './write-backup.js';

const STORED_NAME = /^coulisses-(\d{4}-\d\d-\d\dT\d{6}Z)(?:-(avant-migration-\d+))?\.backup$/;
/** A draft that is being written changes all the time. */
const ABANDONED_AFTER_MS = 3_600_000;

/** In UTC, so that names sort by date. Windows allows no colon. */
function stampOf(instant: Date): string {
  return instant.toISOString().replace(/:|\.\d+/g, '');
}

function nameOf(instant: Date, label?: string): string {
  return `coulisses-${stampOf(instant)}${label ? `-${label}` : ''}.backup`;
}

/** Touches only the files whose name it could have given. */
async function removeWhere(
  directory: string,
  isUnwanted: (stamp: string, label: string | undefined) => boolean,
): Promise<void> {
  // A host that has never written a backup has no directory.
  for (const name of await readdir(directory).catch(() => [])) {
    const path = join(directory, name);
    const [, stamp, label] = STORED_NAME.exec(name) ?? [];
    const draft = DRAFT_NAME.test(name) && (await stat(path).catch(() => undefined));
    // A file's date comes from the real clock.
    const isAbandoned = draft && systemClock.now().getTime() - draft.mtimeMs > ABANDONED_AFTER_MS;
    if (stamp ? isUnwanted(stamp, label) : isAbandoned) await rm(path, { force: true });
  }
}

/** One file per level of the database, or a migration that fails at each restart would fill the disk. */
export async function saveBeforeMigration(source: Source, level: number, now: Date): Promise<string> {
  const { directory } = source.config.backups;
  const ownLabel = `avant-migration-${level}`;
  const path = join(directory, nameOf(now, ownLabel));
  await saveBackup(source, path, now);
  await removeWhere(directory, (stamp, label) => label === ownLabel && stamp < stampOf(now));
  return path;
}

export function backupStore(source: Source): BackupStore {
  const { directory } = source.config.backups;
  return {
    async save(now, signal) {
      const path = join(directory, nameOf(now));
      return { path, sizeBytes: await saveBackup(source, path, now, signal) };
    },
    removeBefore: (limit) => removeWhere(directory, (stamp) => limit !== null && stamp < stampOf(limit)),
    download: async (now) => ({
      name: nameOf(now),
      // Not application/gzip, which Safari unpacks.
      contentType: 'application/vnd.coulisses.backup',
      bytes: await spoolBackup(source, now),
    }),
  };
}
