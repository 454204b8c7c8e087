import type { EntityManager, QueryRunner } from 'typeorm';
import { SetupError } from '../../kernel/errors.js';
import { pendingMigrations } from '../database/migrate.js';
import { listOf, quote, readTables, type Table } from './catalogue.js';

/** What a site fills by merely running, before anyone has an account. */
const FILLED_BY_RUNNING = ['migrations', 'rate_limits', 'one_time_links'];

interface Blank {
  tables: Table[];
  seeded: string[];
  /** The statements that remove all that the migrations made. */
  drops: string[];
}

function notEmpty(table: string): SetupError {
  return new SetupError(
    `La base de données n’est pas vide (table ${table}) et rien n’a été restauré : choisissez un autre DATA_DIR, ou une base neuve dans DATABASE_URL.`,
  );
}

async function withRows(db: EntityManager, tables: Table[]): Promise<string[]> {
  const names: string[] = [];
  for (const { name } of tables) {
    if ((await db.query<unknown[]>(`SELECT FROM ${quote(name)} LIMIT 1`)).length > 0) names.push(name);
  }
  return names;
}

/** What the applied migrations make by themselves, seen by playing them aside and undoing it. */
async function readBlank(runner: QueryRunner): Promise<Blank> {
  const { dataSource, manager: db } = runner;
  const pending = await pendingMigrations(dataSource, runner);
  await db.query(`
    SAVEPOINT blank; CREATE SCHEMA coulisses_blank;
    SELECT set_config('search_path', 'coulisses_blank, ' || current_setting('search_path'), TRUE)`);
  for (const migration of dataSource.migrations) {
    if (!pending.includes(migration.constructor.name)) await migration.up(runner);
  }
  const tables = await readTables(db);
  const seeded = await withRows(db, tables);
  const objects = await db.query<{ kind: string; name: string }[]>(`
    SELECT kind, replace(identity, 'coulisses_blank.', '') AS name
    FROM pg_depend, pg_identify_object(classid, objid, 0) AS found (kind, schema, name, identity)
    WHERE refclassid = 'pg_namespace'::regclass AND refobjid = current_schema()::regnamespace AND kind <> 'extension'
    ORDER BY kind <> 'table'`);
  await db.query('ROLLBACK TO SAVEPOINT blank');
  return { tables, seeded, drops: objects.map(({ kind, name }) => `DROP ${kind} IF EXISTS ${name} CASCADE`) };
}

/**
 * Leaves no table, or refuses. A site that was started but never used counts as empty. Its tables go, since
 * the backup may need earlier ones.
 */
export async function clearTarget(runner: QueryRunner): Promise<void> {
  const db = runner.manager;
  const tables = await readTables(db);
  const [first] = tables;
  if (!first) return;
  if (!tables.some(({ name }) => name === 'migrations')) throw notEmpty(first.name);
  // A site in use is refused before anything is locked.
  if ((await withRows(db, tables)).includes('users')) throw notEmpty('users');

  await db.query(`LOCK TABLE ${listOf(tables)}`);
  const blank = await readBlank(runner);
  const known = ['migrations', ...blank.tables.map(({ name }) => name)];
  const obstacle =
    tables.find(({ name }) => !known.includes(name))?.name ??
    (await withRows(db, tables)).find((name) => ![...FILLED_BY_RUNNING, ...blank.seeded].includes(name));
  if (obstacle) throw notEmpty(obstacle);
  await db.query([...blank.drops, 'DROP TABLE migrations'].join(';'));
}
