import type { CostTable, Matching, MatchingProblem } from '../../kernel/matching.js';
import { assign } from './assign.js';
import { type Cap, solveAmong, type Stage } from './pair-program.js';
import { findClashes, separationTotal } from './pair-rules.js';
import { polish } from './polish.js';
import { cellOf, sizeOf, totalOf } from './table.js';

// A full table is too much for HiGHS. So a plain assignment comes first, and prices every other pair.
// No pair that costs more than the best matching's whole excess can improve on it, and HiGHS gets the rest.

const FIRST_BREADTH = 12;

/** How far above the plain assignment it is, or Infinity when it breaks a rule. */
function excessOf({ problem, extras, caps }: Stage, columns: number[]): number {
  const isAllowed =
    findClashes(problem, columns).length === 0 &&
    caps.every((cap) => totalOf(cap.extras, columns) <= cap.most);
  return isAllowed ? totalOf(extras, columns) + separationTotal(problem, columns) : Infinity;
}

function withoutClashes({ problem, extras }: Stage, matched: number[]): number[] {
  const { width } = sizeOf(extras);
  const columns = [...matched];
  for (const [first, second] of findClashes(problem, matched))
    columns[cellOf(extras, first, width) < cellOf(extras, second, width) ? first : second] = width;
  return columns;
}

/** Each row's cheapest useful columns and its known one, with the lowest extra that was left aside. */
function shortlist(
  extras: CostTable,
  known: number[],
  excess: number,
  breadth: number,
): { candidates: number[][]; lowestAside: number } {
  const { height, width } = sizeOf(extras);
  const taken = new Set(known);
  let lowestAside = Infinity;
  const candidates = known.map((held, row) => {
    const extraOf = (column: number): number => cellOf(extras, row, column);
    // Each row starts elsewhere, so that they do not all pick the same few among equals.
    const useful = Array.from({ length: width + 1 }, (_, step) => (row * 7 + step) % (width + 1))
      .filter((column) => column !== held && extraOf(column) < excess)
      .sort((a, b) => extraOf(a) - extraOf(b));
    lowestAside = Math.min(lowestAside, extraOf(useful[breadth] ?? -1));
    return [held, ...useful.slice(0, breadth)];
  });
  const mayStayEmpty = Array.from({ length: width }, (_, column) => column).filter(
    (column) => !taken.has(column) || cellOf(extras, height, column) < excess,
  );
  return { candidates: [...candidates, mayStayEmpty], lowestAside };
}

async function improve(stage: Stage, known: number[], deadline: number): Promise<Matching> {
  let [columns, excess] = [known, excessOf(stage, known)];
  for (let breadth = FIRST_BREADTH; excess > 0; breadth *= 4) {
    if (performance.now() >= deadline) return { columns, isOptimal: false };
    const { candidates, lowestAside } = shortlist(stage.extras, columns, excess, breadth);
    const found = await solveAmong(stage, candidates, columns, deadline);
    // Counted again in whole numbers, since HiGHS works within tolerances.
    const foundExcess = excessOf(stage, found.columns);
    if (foundExcess < excess) [columns, excess] = [found.columns, foundExcess];
    if (!found.isOptimal || foundExcess > excess) return { columns, isOptimal: excess === 0 };
    if (lowestAside >= excess) break;
  }
  return { columns, isOptimal: true };
}

function within(goal: CostTable, caps: Cap[]): CostTable {
  return goal.map((costs, row) =>
    costs.map((cost, column) =>
      caps.some(({ extras, most }) => cellOf(extras, row, column) > most) ? Infinity : cost,
    ),
  );
}

/** Synchronous for the most part: the server calls it through `matcher`. */
export async function findMatching(whole: MatchingProblem, seconds: number): Promise<Matching> {
  const end = performance.now() + seconds * 1000;
  const caps: Cap[] = [];
  let best: Matching | undefined;
  for (const [index, goal] of whole.goals.entries()) {
    const goalsLeft = whole.goals.length - index;
    const { columns: plain, extras } = assign(within(goal, caps));
    const stage = { problem: goalsLeft === 1 ? whole : { ...whole, friends: [] }, extras, caps };
    const now = performance.now();
    const deadline = now + (end - now) / goalsLeft;
    const mended = withoutClashes(stage, polish(stage, plain, deadline));
    const earlier = best && polish(stage, best.columns, deadline);
    const known = earlier && excessOf(stage, earlier) <= excessOf(stage, mended) ? earlier : mended;
    const { columns, isOptimal } = await improve(stage, known, deadline);
    best = { columns, isOptimal: isOptimal && (best?.isOptimal ?? true) };
    caps.push({ extras, most: totalOf(extras, columns) });
  }
  return best as Matching;
}
