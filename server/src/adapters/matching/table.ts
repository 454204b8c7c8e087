import type { CostTable } from '../../kernel/matching.js';

/** The extra row and column are not counted, so these are also their indexes. */
export function sizeOf(table: CostTable): { height: number; width: number } {
  return { height: table.length - 1, width: (table[0]?.length ?? 1) - 1 };
}

export function cellOf(table: CostTable, row: number, column: number): number {
  return table[row]?.[column] ?? Infinity;
}

export function totalOf(table: CostTable, columns: number[]): number {
  const { height, width } = sizeOf(table);
  const taken = new Set(columns);
  let total = columns.reduce((sum, column, row) => sum + cellOf(table, row, column), 0);
  for (let column = 0; column < width; column++)
    if (!taken.has(column)) total += cellOf(table, height, column);
  return total;
}
