import type { CostTable } from '../../kernel/matching.js';
import { cellOf, sizeOf } from './table.js';

/** Stands for « this column must be filled »: above any real total, and still exact in a double. */
const UNAFFORDABLE = 1e12;

export interface Assignment {
  columns: number[];
  /** Never negative. Any matching costs this one's total, plus its own total in this table. */
  extras: CostTable;
}

interface State {
  table: CostTable;
  /** What filling each column saves. */
  savings: Float64Array;
  rowPrices: Float64Array;
  columnPrices: Float64Array;
  columns: number[];
  /** By column, or -1. */
  holders: Int32Array;
}

interface Path {
  length: number;
  /** It ends with this row taking this column, which is free or is the way out. */
  row: number;
  column: number;
  distances: Float64Array;
  /** By column, the row that would take it. */
  takers: Int32Array;
  crossed: number[];
}

/** Dijkstra: the cheapest chain of moves that makes room for one more row. */
function findPath({ table, savings, rowPrices, columnPrices, holders }: State, start: number): Path {
  const width = holders.length;
  const distances = new Float64Array(width).fill(Infinity);
  const takers = new Int32Array(width);
  const isCrossed = new Uint8Array(width);
  const path: Path = { length: Infinity, row: start, column: width, distances, takers, crossed: [] };
  for (let row = start, reach = 0; ;) {
    const costs = table[row] as Float64Array;
    const base = reach - (rowPrices[row] as number);
    const wayOut = base + (costs[width] as number);
    if (wayOut < path.length) Object.assign(path, { length: wayOut, row });
    let nearest = -1;
    reach = Infinity;
    for (let column = 0; column < width; column++) {
      if (isCrossed[column]) continue;
      const price = (savings[column] as number) + (columnPrices[column] as number);
      const through = base + (costs[column] as number) - price;
      if (through < (distances[column] as number)) {
        distances[column] = through;
        takers[column] = row;
      }
      const distance = distances[column] as number;
      // Among equals a free column ends the search, which keeps tables full of ties quick.
      if (distance < reach || (distance === reach && holders[column] === -1)) {
        reach = distance;
        nearest = column;
      }
    }
    if (path.length <= reach) return path;
    row = holders[nearest] as number;
    if (row === -1) return { ...path, length: reach, row: takers[nearest] as number, column: nearest };
    isCrossed[nearest] = 1;
    path.crossed.push(nearest);
  }
}

function follow({ rowPrices, columnPrices, columns, holders }: State, start: number, path: Path): void {
  rowPrices[start] = path.length;
  for (const column of path.crossed) {
    const [gain, holder] = [path.length - (path.distances[column] as number), holders[column] as number];
    rowPrices[holder] = (rowPrices[holder] as number) + gain;
    columnPrices[column] = (columnPrices[column] as number) - gain;
  }
  for (let { row, column } = path; ; row = path.takers[column] as number) {
    const freed = columns[row] as number;
    columns[row] = column;
    if (column < holders.length) holders[column] = row;
    if (row === start) return;
    column = freed;
  }
}

function extrasOf({ table, savings, rowPrices, columnPrices }: State): CostTable {
  return table.map((costs, row) =>
    costs.map(
      (cost, column) => cost - (rowPrices[row] ?? 0) - (savings[column] ?? 0) - (columnPrices[column] ?? 0),
    ),
  );
}

/** The cheapest matching, without pair rules. Written here since libraries do not return its dual prices. */
export function assign(table: CostTable): Assignment {
  const { height, width } = sizeOf(table);
  const state: State = {
    table,
    savings: Float64Array.from({ length: width }, (_, at) =>
      Math.min(cellOf(table, height, at), UNAFFORDABLE),
    ),
    rowPrices: new Float64Array(height),
    columnPrices: new Float64Array(width),
    columns: new Array<number>(height).fill(width),
    holders: new Int32Array(width).fill(-1),
  };
  for (let row = 0; row < height; row++) follow(state, row, findPath(state, row));
  return { columns: state.columns, extras: extrasOf(state) };
}
