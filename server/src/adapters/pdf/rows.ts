import { PAGE } from './page.js';

/** A strip across the page that is never split: a line, a picture, an ornament. */
export interface Row {
  height: number;
  draw: (top: number) => void;
  /** Dropped at the top of a page. */
  spaceBefore?: number;
  /** The least space before the next row. */
  spaceAfter?: number;
  keepsWithNext?: boolean;
  startsPage?: boolean;
  bookmark?: { title: string; isNested: boolean };
}

export interface PlacedRow {
  row: Row;
  top: number;
}

export function withFirst(rows: Row[], change: Partial<Row>): Row[] {
  return rows.map((row, index) => (index === 0 ? { ...row, ...change } : row));
}

export function spaced(rows: Row[], spaceBefore: number, spaceAfter = 0): Row[] {
  return withFirst(rows, { spaceBefore }).map((row, index) =>
    index === rows.length - 1 ? { ...row, spaceAfter } : row,
  );
}

export function keptWithNext(rows: Row[]): Row[] {
  return rows.map((row) => ({ ...row, keepsWithNext: true }));
}

/** Draws something more with the row, first, so that a list's number is read before its text. */
export function adorned(row: Row, draw: Row['draw']): Row {
  return {
    ...row,
    draw(top) {
      draw(top);
      row.draw(top);
    },
  };
}

function place(page: PlacedRow[], row: Row): PlacedRow {
  const last = page.at(-1);
  const space = Math.max(row.spaceBefore ?? 0, last?.row.spaceAfter ?? 0);
  const placed = { row, top: last ? last.top + last.row.height + space : PAGE.top };
  page.push(placed);
  return placed;
}

/** As one row, which no page splits. */
export function stacked(rows: Row[]): Row {
  const placed: PlacedRow[] = [];
  for (const row of rows) place(placed, row);
  const last = placed.at(-1);
  return {
    height: last ? last.top + last.row.height - PAGE.top : 0,
    draw: (start) => placed.forEach(({ row, top }) => row.draw(start + top - PAGE.top)),
  };
}

export function paginate(rows: Row[]): PlacedRow[][] {
  const pages: PlacedRow[][] = [];
  let page: PlacedRow[] = [];
  const turn = (carried: PlacedRow[]): void => {
    pages.push(page);
    page = [];
    for (const { row } of carried) add(row);
  };
  const add = (row: Row): void => {
    if (row.startsPage && page.length > 0) turn([]);
    if (place(page, row).top + row.height <= PAGE.bottom || page.length === 1) return;
    const lastBreak = page.slice(0, -1).findLastIndex((placed) => !placed.row.keepsWithNext);
    // What must stay together may be taller than a page.
    turn(page.splice(lastBreak < 0 ? -1 : lastBreak + 1));
  };
  for (const row of rows) add(row);
  return [...pages, page];
}
