import pg from 'pg';
import type { EntityManager } from 'typeorm';

export const quote = pg.escapeIdentifier;

export interface Column {
  name: string;
  type: string;
  hasFixedSize: boolean;
}

export interface Table {
  name: string;
  /** Without the generated ones, which the database works out again. */
  columns: Column[];
}

/** The tables of the current schema, other than an extension's. Nothing lists them, so none is forgotten. */
export function readTables(db: EntityManager): Promise<Table[]> {
  return db.query(`
    SELECT relname::text AS name, (
      SELECT coalesce(json_agg(json_build_object(
        'name', attname, 'type', format_type(atttypid, -1), 'hasFixedSize', attlen > 0) ORDER BY attnum), '[]')
      FROM pg_attribute WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    ) AS columns
    FROM pg_class
    WHERE relnamespace = current_schema()::regnamespace AND relkind IN ('r', 'p') AND NOT relispartition
      AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e')
    ORDER BY relname`);
}

export function listOf(named: readonly { name: string }[]): string {
  return named.map(({ name }) => quote(name)).join(', ');
}

/** For one transaction: values read and write the same whatever the server's settings, and nothing times out. */
export async function useBackupSettings(db: EntityManager): Promise<void> {
  await db.query(`
    SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL IntervalStyle = 'postgres'; SET LOCAL TimeZone = 'UTC';
    SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = 'hex';
    SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`);
}
