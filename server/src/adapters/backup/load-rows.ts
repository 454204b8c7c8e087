import type { EntityManager } from 'typeorm';
import { SetupError } from '../../kernel/errors.js';
import { type Column, listOf, quote, readTables, type Table } from './catalogue.js';
import type { Heading } from './format.js';
import { insertJobsFrom, JOB_COLUMNS } from './job-rows.js';
import type { Part } from './read-backup.js';
import { SEQUENCE_COLUMNS, setSequencesFrom } from './sequence-rows.js';

export interface Loaded {
  rows: number;
  jobs: number;
  /** Tables that someone added beside ours, which no migration makes. */
  skippedTables: string[];
}

function mismatch(name: string): SetupError {
  return new SetupError(
    `La table ${name} de la sauvegarde ne correspond pas à ses migrations et rien n’a été restauré : la base d’origine a sans doute été modifiée à la main.`,
  );
}

/** Reads a batch as typed rows. Names and types come from the catalogue, never from the file. */
function selectBatch({ name, columns: saved }: Heading, columns: Column[]): string {
  if (saved.length !== columns.length || columns.some((column) => !saved.includes(column.name)))
    throw mismatch(name);
  const values = columns.map(
    (column) => `(line ->> ${saved.indexOf(column.name)})::${column.type} AS ${quote(column.name)}`,
  );
  return `SELECT ${values.join(', ')} FROM jsonb_array_elements($1::jsonb) AS line`;
}

function statementFor(heading: Heading, tables: Table[]): string | undefined {
  if (heading.kind === 'jobs') return insertJobsFrom(selectBatch(heading, JOB_COLUMNS));
  if (heading.kind === 'sequences') return setSequencesFrom(selectBatch(heading, SEQUENCE_COLUMNS));
  const table = tables.find(({ name }) => name === heading.name);
  return (
    table &&
    `INSERT INTO ${quote(table.name)} (${listOf(table.columns)}) OVERRIDING SYSTEM VALUE ${selectBatch(heading, table.columns)}`
  );
}

/**
 * Rows must arrive as they were, in any order: no trigger may count or number them again, and foreign keys form
 * cycles. An owner may switch triggers off and drop keys. The function that it returns checks every key.
 */
async function suspendRules(db: EntityManager, tables: Table[]): Promise<() => Promise<void>> {
  const keys = await db.query<{ table: string; name: string; definition: string }[]>(
    `SELECT conrelid::regclass::text AS table, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conparentid = 0 AND connamespace = current_schema()::regnamespace
     ORDER BY oid`,
  );
  const switchTriggers = (verb: string): string[] =>
    tables.map(({ name }) => `ALTER TABLE ${quote(name)} ${verb} TRIGGER USER`);
  const drops = keys.map(({ table, name }) => `ALTER TABLE ${table} DROP CONSTRAINT ${name}`);
  const adds = keys.map(
    ({ table, name, definition }) => `ALTER TABLE ${table} ADD CONSTRAINT ${name} ${definition}`,
  );
  await db.query([...drops, ...switchTriggers('DISABLE')].join(';'));
  return () => db.query([...adds, ...switchTriggers('ENABLE')].join(';'));
}

/** Replaces the rows of a database that has had exactly the backup's migrations, seeded ones included. */
export async function loadRows(db: EntityManager, parts: AsyncIterable<Part>): Promise<Loaded> {
  const tables = await readTables(db);
  const resumeRules = await suspendRules(db, tables);
  await db.query(tables.map(({ name }) => `DELETE FROM ${quote(name)}`).join(';'));

  const loaded = { table: 0, sequences: 0, jobs: 0 };
  const seen = new Set<string>();
  for await (const part of parts) {
    if ('manifest' in part) continue;
    const { heading, rows } = part;
    if (heading.kind === 'table') seen.add(heading.name);
    const statement = statementFor(heading, tables);
    if (!statement || rows.length === 0) continue;
    await db.query(statement, [`[${rows.join(',')}]`]);
    loaded[heading.kind] += rows.length;
  }
  for (const { name } of tables) if (!seen.delete(name)) throw mismatch(name);

  await resumeRules();
  return { rows: loaded.table, jobs: loaded.jobs, skippedTables: [...seen] };
}
