import { zipSync } from 'fflate';
import readXlsxFile, { type Sheet } from 'read-excel-file/node';
import { Refusal } from '../../kernel/errors.js';
import { quoted } from '../../kernel/french.js';
import type { Cell, Grid, GridRow } from '../../kernel/ports.js';
import { checkSheetSizes } from './check-sheet-sizes.js';
import { inflateWorkbook } from './inflate-workbook.js';
import { unreadable } from './refusals.js';

function toCell(value: unknown): Cell {
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'VRAI' : 'FAUX';
  if (!(value instanceof Date)) return '';
  // A workbook's dates have no zone, and the parser gives them in UTC.
  return Number.isNaN(value.getTime()) ? '#DATE' : value.toISOString().slice(0, 10);
}

function rowsOf({ data }: Sheet): GridRow[] {
  return data.flatMap((values, index) =>
    values.some((value) => value !== null) ? [{ line: index + 1, cells: values.map(toCell) }] : [],
  );
}

async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  try {
    const parts = await inflateWorkbook(bytes);
    checkSheetSizes(parts.values());
    // Packed again, so that the parser gets only what was measured, however the original was forged.
    return await readXlsxFile(Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 })));
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable();
  }
}

/** Reads the first sheet that holds a table, which a cover page does not. */
export async function readWorkbook(bytes: Buffer): Promise<Grid> {
  const sheets = (await readSheets(bytes))
    .map((sheet) => ({ name: quoted(sheet.sheet), rows: rowsOf(sheet) }))
    .filter(({ rows }) => rows.length > 0);
  const chosen = sheets.find(({ rows }) => rows.length > 1 && Number(rows[0]?.cells.length) > 1) ?? sheets[0];
  if (!chosen) return { rows: [], warnings: [] };
  const warnings = sheets
    .filter((sheet) => sheet !== chosen)
    .map(({ name }) => ({
      line: null,
      message: `La feuille ${name} est ignorée, seule ${chosen.name} est lue.`,
    }));
  return { rows: chosen.rows, warnings };
}
