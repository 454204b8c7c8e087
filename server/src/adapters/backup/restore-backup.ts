import { type DataSource, MigrationExecutor, type QueryRunner } from 'typeorm';
import { messageOf, SetupError } from '../../kernel/errors.js';
import { LOCK_MIGRATIONS } from '../database/migrate.js';
import { openJobQueue } from '../job-queue.js';
import { listOf, readTables, useBackupSettings } from './catalogue.js';
import { clearTarget } from './clear-target.js';
import type { Manifest } from './format.js';
import { type Loaded, loadRows } from './load-rows.js';
import { readBackup } from './read-backup.js';

export interface Restored extends Loaded {
  /** Those that the backup had not had. */
  laterMigrations: string[];
}

/** All or nothing. With `isTrial`, nothing. */
async function inTransaction<Result>(
  dataSource: DataSource,
  { isTrial }: { isTrial: boolean },
  work: (runner: QueryRunner) => Promise<Result>,
): Promise<Result> {
  const runner = dataSource.createQueryRunner();
  try {
    await runner.startTransaction();
    await useBackupSettings(runner.manager);
    // A process that starts meanwhile waits for the outcome.
    await runner.query(LOCK_MIGRATIONS);
    const result = await work(runner);
    if (!isTrial) await runner.commitTransaction();
    return result;
  } finally {
    if (runner.isTransactionActive) await runner.rollbackTransaction().catch(() => undefined);
    await runner.release();
  }
}

async function rebuild(runner: QueryRunner, path: string, manifest: Manifest): Promise<Restored> {
  await clearTarget(runner);
  const executor = new MigrationExecutor(runner.dataSource, runner);
  const all = await executor.getPendingMigrations();
  const later = all.filter(({ name }) => !manifest.migrations.includes(name));
  for (const migration of all) if (!later.includes(migration)) await executor.executeMigration(migration);
  const loaded = await loadRows(runner.manager, readBackup(path));
  for (const migration of later) await executor.executeMigration(migration);
  // The embedded engine never does it unasked, and plans badly without.
  await runner.query(`ANALYZE ${listOf(await readTables(runner.manager))}`);
  return { ...loaded, laterMigrations: later.map(({ name }) => name) };
}

/** Migrates an empty database to the level of a verified backup, loads it, then migrates on. */
export async function restoreBackup(
  dataSource: DataSource,
  path: string,
  manifest: Manifest,
): Promise<Restored> {
  try {
    // pg-boss sets itself up in transactions of its own, which a refused target must not get.
    await inTransaction(dataSource, { isTrial: true }, clearTarget);
    await (await openJobQueue(dataSource, manifest.queues)).close();
    return await inTransaction(dataSource, { isTrial: false }, (runner) => rebuild(runner, path, manifest));
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`La restauration a échoué et rien n’a été restauré (${messageOf(error)}).`);
  }
}
