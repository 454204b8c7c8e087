import { Refusal } from '../../kernel/errors.js';
import type { Grid } from '../../kernel/ports.js';
import { requireBytes } from './refusals.js';

const ZIP_SIGNATURE = 'PK\x03\x04';

/** The content decides the format, since names lie. Each reader's libraries load on first use. */
export async function readGrid(bytes: Buffer): Promise<Grid> {
  requireBytes(bytes.length);
  const grid =
    bytes.toString('latin1', 0, ZIP_SIGNATURE.length) === ZIP_SIGNATURE
      ? await (await import('./read-workbook.js')).readWorkbook(bytes)
      : (await import('./read-delimited.js')).readDelimited(bytes);
  if (grid.rows.length === 0) throw new Refusal('VALIDATION', 'Ce fichier est vide.');
  return grid;
}
