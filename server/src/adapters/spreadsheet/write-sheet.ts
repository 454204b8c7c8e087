import { stringify } from 'csv-stringify/sync';
import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import { inBatches } from '../../kernel/batches.js';
import type { SheetCell } from '../../kernel/ports.js';
import { writeInThread } from './write-in-thread.js';

/** A spreadsheet refuses a longer cell. */
const LONGEST_CELL = 32_000;
const COLUMN_WIDTH = { least: 10, most: 45 };
/** Up to this, writing is quicker than starting a thread. */
const SMALL_SHEET_CELLS = 20_000;

function plain(cell: SheetCell): string {
  if (cell === null) return '';
  if (typeof cell !== 'object') return String(cell).slice(0, LONGEST_CELL);
  return 'day' in cell ? cell.day : (cell.cents / 100).toFixed(2).replace('.', ',');
}

export async function writeCsv(rows: SheetCell[][]): Promise<Buffer> {
  // Only text is guarded: a negative amount must stay a number.
  const guarded = (cell: SheetCell): string =>
    typeof cell === 'string' && /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${plain(cell)}` : plain(cell);
  const parts = ['\ufeff'];
  for await (const batch of inBatches(rows)) {
    const guardedRows = batch.map((cells) => cells.map(guarded));
    parts.push(
      stringify(guardedRows, { delimiter: ';', record_delimiter: 'windows', quoted_match: /[\r\n,\t]/ }),
    );
  }
  return Buffer.from(parts.join(''));
}

/** The library reads a cell's type from its value. */
function workbookCell(cell: SheetCell): Cell {
  if (cell === null || cell === '') return null;
  if (typeof cell === 'number') return cell;
  // The text format keeps it text even when it is edited.
  if (typeof cell === 'string') return { value: plain(cell), format: '@' };
  return 'day' in cell
    ? { value: new Date(cell.day), format: 'dd/mm/yyyy' }
    : { value: cell.cents / 100, format: '0.00' };
}

export async function writeWorkbook([titles = [], ...rows]: SheetCell[][], name: string): Promise<Buffer> {
  const sheet = [titles.map((title): Cell => ({ value: plain(title), fontWeight: 'bold' }))];
  let lengths = titles.map((title) => plain(title).length);
  for await (const batch of inBatches(rows)) {
    sheet.push(...batch.map((cells) => cells.map(workbookCell)));
    lengths = lengths.map((longest, index) =>
      Math.max(longest, ...batch.map((cells) => plain(cells[index] ?? null).length)),
    );
  }
  const columns = lengths.map((longest) => ({
    width: Math.min(Math.max(longest + 2, COLUMN_WIDTH.least), COLUMN_WIDTH.most),
  }));
  const options = { sheet: name, columns, stickyRowsCount: 1 };
  return rows.length * titles.length > SMALL_SHEET_CELLS
    ? writeInThread(sheet, options)
    : writeXlsxFile(sheet, options).toBuffer();
}
