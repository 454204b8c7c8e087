import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import type { DataSource, EntityManager } from 'typeorm';
import type { Config } from '../../kernel/config.js';
import { type Column, listOf, quote, readTables, useBackupSettings } from './catalogue.js';
import {
  BACKUP_FORMAT,
  BATCH_BYTES,
  type Heading,
  keyFingerprint,
  type Manifest,
  type Section,
} from './format.js';
import { JOB_COLUMNS, readQueueNames, UNFINISHED_JOBS } from './job-rows.js';
import { SEQUENCE_COLUMNS, USED_SEQUENCES } from './sequence-rows.js';

export interface Source {
  dataSource: DataSource;
  config: Config;
}

const MOST_ROWS_AT_ONCE = 2_000;

/** Sized by the largest row, since an upload may follow a thousand small ones. 0 when there is no row. */
async function rowsPerBatch(db: EntityManager, from: string, columns: Column[]): Promise<number> {
  const sizes = columns.map(({ name, type, hasFixedSize }) => {
    if (hasFixedSize) return '40';
    // The length of stored bytes is known without reading them. Each is written as two characters.
    return `coalesce(${type === 'bytea' ? `2 * octet_length(${quote(name)})` : `octet_length(${quote(name)}::text)`}, 0)`;
  });
  const [{ largest }] = await db.query<[{ largest: number | null }]>(
    `SELECT max(${['1', ...sizes].join(' + ')}) AS largest FROM ${from}`,
  );
  return largest === null ? 0 : Math.min(MOST_ROWS_AT_ONCE, Math.ceil(BATCH_BYTES / largest));
}

async function* readRows(db: EntityManager, from: string, columns: Column[]): AsyncGenerator<string[]> {
  const count = await rowsPerBatch(db, from, columns);
  if (count === 0) return;
  const values = columns.map(({ name }) => `${quote(name)}::text`).join(', ');
  await db.query(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${values}]::text[])::text AS line FROM ${from}`,
  );
  let rows: { line: string }[];
  do {
    rows = await db.query(`FETCH ${count} FROM backup`);
    if (rows.length > 0) yield rows.map(({ line }) => line);
  } while (rows.length === count);
  await db.query('CLOSE backup');
}

async function* encode(manifest: Manifest, sections: Section[]): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  const hashed = (lines: string[]): Buffer => {
    const bytes = Buffer.from(`${lines.join('\n')}\n`);
    hash.update(bytes);
    return bytes;
  };
  const counts: number[] = [];
  yield hashed([JSON.stringify(manifest)]);
  for (const { heading, batches } of sections) {
    yield hashed([JSON.stringify(heading)]);
    let count = 0;
    for await (const rows of batches) {
      count += rows.length;
      yield hashed(rows);
    }
    counts.push(count);
  }
  yield Buffer.from(`${JSON.stringify({ counts, sha256: hash.digest('hex') })}\n`);
}

/** Writes one snapshot of the whole database. It holds a connection meanwhile, so `file` must be a quick one. */
export async function writeBackup(
  { dataSource, config }: Source,
  file: FileHandle,
  now: Date,
  signal?: AbortSignal,
): Promise<void> {
  const toLock = listOf(await readTables(dataSource.manager));
  await dataSource.transaction('REPEATABLE READ', async (db) => {
    await useBackupSettings(db);
    // Before the first query takes the snapshot, to which a table that a migration rewrites would look empty.
    await db.query(`SET TRANSACTION READ ONLY; LOCK TABLE ${toLock} IN ACCESS SHARE MODE`);
    const applied = await db.query<{ name: string }[]>('SELECT name FROM migrations ORDER BY id');
    const queues = await readQueueNames(db);
    const manifest: Manifest = {
      backupOf: 'coulisses',
      format: BACKUP_FORMAT,
      createdAt: now.toISOString(),
      migrations: applied.map(({ name }) => name),
      queues: queues ?? [],
      keyFingerprint: keyFingerprint(config),
    };
    const section = (kind: Heading['kind'], name: string, from: string, columns: Column[]): Section => ({
      heading: { kind, name, columns: columns.map((column) => column.name) },
      batches: readRows(db, from, columns),
    });
    const sections = [
      ...(await readTables(db)).map(({ name, columns }) => section('table', name, quote(name), columns)),
      section('sequences', 'sequences', USED_SEQUENCES, SEQUENCE_COLUMNS),
      ...(queues ? [section('jobs', 'jobs', UNFINISHED_JOBS, JOB_COLUMNS)] : []),
    ];
    await pipeline(
      encode(manifest, sections),
      // The embedded engine serves nobody else until this ends.
      createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 1 << 20 }),
      async (chunks: AsyncIterable<Buffer>) => {
        for await (const chunk of chunks) await file.appendFile(chunk);
      },
      { signal },
    );
  });
}
