// What the product asks of an optimiser: give each row at most one column, and each column at most one row.

/**
 * The whole-number cost of each pair, or Infinity where it is forbidden. One more column holds the cost of
 * leaving a row out, and one more row that of leaving a column empty.
 */
export type CostTable = Float64Array[];

export type RowPair = [number, number];

export interface MatchingProblem {
  /** Each only breaks the ties of those before it. They forbid the same pairs. */
  goals: CostTable[];
  /** Never on linked columns. */
  rivals: RowPair[];
  /** They add `separationCost` to the last goal, unless their columns are linked or share a group. */
  friends: RowPair[];
  separationCost: number;
  /** By column. A link is listed at both its ends. */
  links: number[][];
  groups: number[][];
}

export interface Matching {
  /** By row. One past the last column leaves it out. */
  columns: number[];
  /** False when time ran out before the proof. */
  isOptimal: boolean;
}

export interface Matcher {
  /** How many more it can take on without starving this process's requests. */
  readonly room: number;
  /** Off this thread. Leaving out every row that may be must be a solution. Throws the signal's reason. */
  solve(problem: MatchingProblem, seconds: number, signal?: AbortSignal): Promise<Matching>;
}
