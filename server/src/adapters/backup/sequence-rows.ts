import type { Column } from './catalogue.js';

export const SEQUENCE_COLUMNS: Column[] = [
  { name: 'name', type: 'text', hasFixedSize: false },
  { name: 'last_value', type: 'bigint', hasFixedSize: true },
];

/** Sequences ignore snapshots: each is at least as far on as the rows that are saved. */
export const USED_SEQUENCES = `(
  SELECT sequencename::text AS name, last_value FROM pg_sequences
  WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY 1) AS sequences`;

export function setSequencesFrom(rows: string): string {
  return `SELECT setval(to_regclass(quote_ident(name)), last_value) FROM (${rows}) AS sequences`;
}
