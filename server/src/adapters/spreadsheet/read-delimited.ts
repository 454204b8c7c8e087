import { CsvError, type Options, parse } from 'csv-parse/sync';
import { Refusal } from '../../kernel/errors.js';
import { LIMITS } from '../../kernel/limits.js';
import type { Grid, GridRow } from '../../kernel/ports.js';
import { decodeText } from './decode-text.js';
import { findSeparator } from './find-separator.js';
import { findRaggedRows } from './ragged-rows.js';
import { requireCells, requireRows, unreadable } from './refusals.js';

/** Excel's hint, which some tools quote or pad. */
const SEPARATOR_LINE = /^"?sep=(.)"?[;,\t]*$/im;

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** Excel may write a million empty rows after the last one, and parsing them takes seconds. */
function withoutEmptyEnd(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && `\n ${separator}`.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function parseRows(text: string, delimiter: string): GridRow[] {
  const rows: GridRow[] = [];
  let [lastLine, emptyRows] = [0, 0];
  const keep: Options['on_record'] = (cells, { lines }) => {
    lastLine = lines;
    const content = cells.join('');
    if (content.trim()) rows.push({ line: lines - occurrences(content, '\n'), cells });
    else emptyRows++;
    requireRows(Math.max(rows.length, emptyRows - LIMITS.importRows));
    return null;
  };
  const lenient = { relax_quotes: true, relax_column_count: true, skip_empty_lines: true, ltrim: true };
  try {
    parse(text, { ...lenient, delimiter, record_delimiter: '\n', on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code !== 'CSV_QUOTE_NOT_CLOSED') throw unreadable();
    throw new Refusal(
      'VALIDATION',
      `Un guillemet ouvert à partir de la ligne ${lastLine + 1} n’est pas refermé.`,
    );
  }
  return rows;
}

export function readDelimited(bytes: Buffer): Grid {
  const decoded = decodeText(bytes);
  const hint = SEPARATOR_LINE.exec(decoded.slice(0, 100));
  const declared = hint?.index === 0 ? hint : null;
  const separator = declared?.[1] ?? findSeparator(decoded);
  // The hint's line end stays, so that line numbers are the file's.
  const text = withoutEmptyEnd(decoded.slice(declared?.[0].length), separator);
  requireCells(occurrences(text, separator));
  const rows = parseRows(text, separator);
  return { rows, warnings: findRaggedRows(rows, separator) };
}
