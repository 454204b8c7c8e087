import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { saveBackup } from '../../src/adapters/backup/backup-files.js';
import { verifyBackup } from '../../src/adapters/backup/read-backup.js';
import { restoreBackup } from '../../src/adapters/backup/restore-backup.js';
import { openDatabase } from '../../src/adapters/database/open-database.js';
import { createLog } from '../../src/app/log.js';
import { readSettings } from '../../src/kernel/config.js';
import { migrations } from '../../src/migrations/index.js';
import { scratchDirectory } from './storage.js';
import { START, TestApp } from './test-app.js';

export const STORED_BACKUPS = 'server/test/fixtures/backups';

export const scratchFile = () => join(scratchDirectory(), 'site.backup');

export async function backUp(source) {
  const path = scratchFile();
  await saveBackup(source, path, START);
  return path;
}

export const linesOf = (bytes: Buffer) => gunzipSync(bytes).toString().trimEnd().split('\n');

export function fileOf(bytes: Buffer) {
  const path = scratchFile();
  writeFileSync(path, bytes);
  return path;
}

/** A copy that is still a sound gzip file. */
export function rewritten(path: string, change: (lines: string[]) => string[]) {
  return fileOf(gzipSync(`${change(linesOf(readFileSync(path))).join('\n')}\n`));
}

/** The database as it is, for a release that knows only the first `level` migrations. */
export async function withDatabase(environment, work, level = migrations.length) {
  const settings = readSettings({ environment });
  const database = await openDatabase(
    settings,
    { migrations: migrations.slice(0, level) },
    createLog(settings),
  );
  return work(database.dataSource).finally(() => database.close());
}

export async function restoreInto(environment, path: string) {
  const manifest = await verifyBackup(path);
  return withDatabase(environment, (dataSource) => restoreBackup(dataSource, path, manifest));
}

export async function withApp(environment, work) {
  const app = new TestApp();
  await app.start(environment);
  return work(app).finally(() => app.server.stop());
}

/** Every column of every row, generated ones too, by a way that backups do not use. */
export function contentOf(dataSource) {
  return dataSource.transaction(async (db) => {
    await db.query("SET LOCAL TimeZone = 'UTC'");
    const content = {};
    for (const { tablename } of await db.query(
      "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
    )) {
      const rows = await db.query(`SELECT md5(t::text) AS row FROM ${tablename} t`);
      content[tablename] = rows.map(({ row }) => row).sort();
    }
    return content;
  });
}

/** Constraints, indexes, triggers and functions, with whether each is in force. */
export async function rulesOf(dataSource) {
  const rules = await dataSource.query(`
    SELECT conname || pg_get_constraintdef(oid) AS rule FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT pg_get_triggerdef(oid) || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal
    UNION ALL SELECT oid::regprocedure::text FROM pg_proc WHERE pronamespace = 'public'::regnamespace`);
  return rules.map(({ rule }) => rule).sort();
}
