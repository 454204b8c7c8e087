export interface Cursor {
  row: number;
  column: number;
}

const PAGE = 10;

/** Rows down, then columns across. */
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const clamp = (index: number, last: number): number => Math.max(0, Math.min(index, last));

export function keepWithin({ row, column }: Cursor, last: Cursor): Cursor {
  return { row: clamp(row, last.row), column: clamp(column, last.column) };
}

/** Undefined for a key that moves nothing. */
export function moveCursor({ row, column }: Cursor, key: string, last: Cursor): Cursor | undefined {
  const step = STEPS[key];
  return step && keepWithin({ row: row + step[0], column: column + step[1] }, last);
}
