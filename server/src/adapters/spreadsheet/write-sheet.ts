import { stringify } from 'csv-stringify/sync';
import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import type { SheetCell } from '../../kernel/ports.js';

/** A spreadsheet refuses a longer cell. */
const LONGEST_CELL = 32_000;
const COLUMN_WIDTH = { least: 10, most: 45 };

function plain(cell: SheetCell): string {
  if (cell === null) return '';
  if (typeof cell !== 'object') return String(cell).slice(0, LONGEST_CELL);
  return 'day' in cell ? cell.day : (cell.cents / 100).toFixed(2).replace('.', ',');
}

export function writeCsv(rows: SheetCell[][]): Buffer {
  // Only text is guarded: a negative amount must stay a number.
  const guarded = (cell: SheetCell): string =>
    typeof cell === 'string' && /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${plain(cell)}` : plain(cell);
  return Buffer.from(
    stringify(
      rows.map((cells) => cells.map(guarded)),
      { bom: true, delimiter: ';', record_delimiter: 'windows', quoted_match: /[\r\n,\t]/ },
    ),
  );
}

function workbookCell(cell: SheetCell): Cell {
  if (cell === null || cell === '') return null;
  if (typeof cell === 'number') return cell;
  // The text format keeps it text even when it is edited.
  if (typeof cell === 'string') return { type: String, value: plain(cell), format: '@' };
  return 'day' in cell
    ? { type: Date, value: new Date(cell.day), format: 'dd/mm/yyyy' }
    : { type: Number, value: cell.cents / 100, format: '0.00' };
}

export function writeWorkbook([titles = [], ...rows]: SheetCell[][], name: string): Promise<Buffer> {
  const columns = titles.map((title, index) => {
    const longest = rows.reduce(
      (most, cells) => Math.max(most, plain(cells[index] ?? null).length),
      plain(title).length,
    );
    return { width: Math.min(Math.max(longest + 2, COLUMN_WIDTH.least), COLUMN_WIDTH.most) };
  });
  const header = titles.map((title): Cell => ({ type: String, value: plain(title), fontWeight: 'bold' }));
  return writeXlsxFile([header, ...rows.map((cells) => cells.map(workbookCell))], {
    sheet: name,
    columns,
    stickyRowsCount: 1,
  }).toBuffer();
}
