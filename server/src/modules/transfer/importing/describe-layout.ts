import type { Cell, Grid } from '../../../kernel/ports.js';
import type { Mapping } from '../columns/mapping.js';
import { textOf } from '../text.js';
import { FIELDS, type ImportField } from './import.inputs.js';
import type { ImportPreview } from './import.types.js';

const SHOWN_LINES = 30;
const SHOWN_COLUMNS = 300;
const SAMPLED_ROWS = 200;

function excerpt(cell: Cell | undefined): string {
  return textOf(cell).slice(0, 120).replace(/\s+/g, ' ').toWellFormed();
}

/** What an organiser needs to correct the mapping. */
export function describeLayout(
  { rows }: Grid,
  { headerLine, columns }: Mapping,
): Pick<ImportPreview, 'headerLine' | 'firstLines' | 'columns'> {
  const header = rows.find(({ line }) => line === headerLine)?.cells ?? [];
  const body = rows.filter(({ line }) => line > headerLine).slice(0, SAMPLED_ROWS);
  const width = Math.min(Math.max(header.length, ...body.map(({ cells }) => cells.length)), SHOWN_COLUMNS);
  const fieldAt = (index: number): ImportField | null =>
    (Object.keys(FIELDS) as ImportField[]).find((field) => columns[FIELDS[field]] === index) ?? null;
  return {
    headerLine,
    firstLines: rows.slice(0, SHOWN_LINES).map(({ line, cells }) => ({
      line,
      text: excerpt(cells.slice(0, 20).map(excerpt).filter(Boolean).join(' · ')),
    })),
    columns: Array.from({ length: width }, (_, index) => ({
      index,
      title: excerpt(header[index]) || `Colonne ${index + 1}`,
      sample: excerpt(body.find(({ cells }) => textOf(cells[index]))?.cells[index]) || null,
      field: fieldAt(index),
    })),
  };
}
