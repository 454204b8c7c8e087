import type { CostTable, MatchingProblem, RowPair } from '../../kernel/matching.js';
import type { Stage } from './pair-program.js';
import { findClashes, separationTotal } from './pair-rules.js';
import { cellOf, sizeOf } from './table.js';

/** Dearer than any exchange, so that a clash goes first. */
const CLASH = 1e10;

/** By row, the problem with that row's pairs alone. */
function splitByRow(problem: MatchingProblem, height: number): MatchingProblem[] {
  const parts = Array.from({ length: height }, () => ({
    ...problem,
    rivals: [] as RowPair[],
    friends: [] as RowPair[],
  }));
  for (const side of ['rivals', 'friends'] as const)
    for (const pair of problem[side]) for (const row of pair) parts[row]?.[side].push(pair);
  return parts;
}

/**
 * Exchanges columns for as long as it helps. It proves nothing, but HiGHS starts from its result, which is
 * also the answer when time runs out.
 */
export function polish({ problem, extras, caps }: Stage, start: number[], deadline: number): number[] {
  const { height, width } = sizeOf(extras);
  const parts = splitByRow(problem, height);
  const columns = [...start];
  // The extra row holds the free columns, and the way out.
  const holders = new Int32Array(width + 1).fill(height);
  const give = (row: number, column: number): void => {
    if (row < height) columns[row] = column;
    if (column < width) holders[column] = row;
  };
  for (const [row, column] of start.entries()) give(row, column);

  const penaltyOf = (row: number): number => {
    const part = parts[row];
    return part ? findClashes(part, columns).length * CLASH + separationTotal(part, columns) : 0;
  };
  const exchange = (row: number, column: number): void => {
    give(holders[column] as number, columns[row] as number);
    give(row, column);
  };
  /** Exchanging never changes a pair made of the two rows themselves, so counting it twice is harmless. */
  const changeOf = (row: number, column: number): number => {
    const [own, other] = [columns[row] as number, holders[column] as number];
    const changeIn = (table: CostTable): number =>
      cellOf(table, row, column) +
      cellOf(table, other, own) -
      (cellOf(table, row, own) + cellOf(table, other, column));
    const before = penaltyOf(row) + penaltyOf(other);
    if (changeIn(extras) >= before || caps.some((cap) => changeIn(cap.extras) > 0)) return Infinity;
    exchange(row, column);
    const after = penaltyOf(row) + penaltyOf(other);
    give(row, own);
    give(other, column);
    return changeIn(extras) + after - before;
  };

  for (let row = 0, settled = 0; settled < height && performance.now() < deadline; row = (row + 1) % height) {
    settled++;
    if (penaltyOf(row) === 0 && cellOf(extras, row, columns[row] as number) === 0) continue;
    const changes = Array.from({ length: width + 1 }, (_, column) => changeOf(row, column));
    const best = Math.min(...changes);
    if (best < 0) {
      exchange(row, changes.indexOf(best));
      settled = 0;
    }
  }
  return columns;
}
