import { requireCells, requireRows, unreadable } from './refusals.js';

const EXCEL_ROWS = 1_048_576;
/** A row or a cell up to the next tag, and that tag's slash if it closes. */
const TAG = /<(?:[\w.-]+:)?(row|c)\s([^<]*)(?=<(\/?))/g;
const ADDRESS = /\br\s*=\s*["']([^"']*)/g;

function columnNumber(letters: string): number {
  return Buffer.from(letters).reduce((number, code) => number * 26 + code - 64, 0);
}

/** In cells: the rectangle that holds values. Rows that are only formatted cost little, but not nothing. */
function measure(xml: string): number {
  const filledRows = new Set<number>();
  let [height, width, lastRow] = [0, 0, 0];
  for (const [, tag, attributes = '', closing] of xml.matchAll(TAG)) {
    for (const [, address = ''] of attributes.matchAll(ADDRESS)) {
      const [, letters = '', digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
      const row = Number(digits);
      if (!(row <= EXCEL_ROWS)) throw unreadable();
      lastRow = Math.max(lastRow, row);
      if (tag === 'row' || closing || attributes.trimEnd().endsWith('/>')) continue;
      requireRows(filledRows.add(row).size);
      height = Math.max(height, row);
      width = Math.max(width, columnNumber(letters));
    }
  }
  return Math.max(height * width, lastRow / 4);
}

/** The parser fills every gap, so one far-away cell in a tiny file would cost gigabytes. */
export function checkSheetSizes(parts: Iterable<Buffer>): void {
  let cells = 0;
  for (const part of parts) requireCells((cells += measure(part.toString())));
}
