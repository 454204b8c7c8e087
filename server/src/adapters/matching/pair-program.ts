import type { CostTable, Matching, MatchingProblem, RowPair } from '../../kernel/matching.js';
import { groupBy } from '../../kernel/group-by.js';
import { IntegerProgram, type Term } from './integer-program.js';
import { shareGroup } from './pair-rules.js';
import { cellOf, sizeOf } from './table.js';

/** What an earlier goal achieved, and a later one may not undo. */
export interface Cap {
  extras: CostTable;
  most: number;
}

export interface Stage {
  problem: MatchingProblem;
  extras: CostTable;
  caps: Cap[];
}

/** A row's variables, by column. */
type Options = Map<number, number>;

const plus = (variable: number): Term => [variable, 1];
const minus = (variable: number): Term => [variable, -1];

function keepApart(
  program: IntegerProgram,
  { links }: MatchingProblem,
  first: Options,
  second: Options,
): void {
  for (const [column, variable] of first) {
    const linked = (links[column] ?? []).flatMap((other) => second.get(other) ?? []);
    if (linked.length > 0) program.addRule([variable, ...linked].map(plus), '<=', 1);
  }
}

/** One rewarded variable for each way in which two friends can meet: a link, or a group. */
function reunite(program: IntegerProgram, problem: MatchingProblem, first: Options, second: Options): void {
  const addWay = (): number => program.addVariable(-problem.separationCost, 'FRACTION');
  const links = [...first.keys()].flatMap((from) =>
    (problem.links[from] ?? [])
      .filter((to) => second.has(to) && !shareGroup(problem, from, to))
      .map((to) => ({ way: addWay(), from, to })),
  );
  for (const [end, options] of [['from', first] as const, ['to', second] as const]) {
    for (const [column, ways] of groupBy(links, (link) => link[end]))
      program.addRule([...ways.map(({ way }) => plus(way)), minus(options.get(column) as number)], '<=', 0);
  }

  const within = (options: Options, group: number): number[] =>
    [...options]
      .filter(([column]) => problem.groups[column]?.includes(group))
      .map(([, variable]) => variable);
  const ways = links.map(({ way }) => way);
  for (const group of new Set([...first.keys()].flatMap((column) => problem.groups[column] ?? []))) {
    const sides = [within(first, group), within(second, group)];
    if (sides.some((side) => side.length === 0)) continue;
    const way = addWay();
    ways.push(way);
    for (const side of sides) program.addRule([plus(way), ...side.map(minus)], '<=', 0);
  }
  if (ways.length > 1) program.addRule(ways.map(plus), '<=', 1);
}

/** The best matching among `candidates`, which lists columns by row, the extra ones included. */
export async function solveAmong(
  { problem, extras, caps }: Stage,
  candidates: number[][],
  known: number[],
  deadline: number,
): Promise<Matching> {
  const { height, width } = sizeOf(extras);
  const program = new IntegerProgram();
  const cells = candidates.flatMap((columns, row) =>
    columns.map((column) => {
      const variable = program.addVariable(cellOf(extras, row, column), 'WHOLE');
      return { row, column, variable };
    }),
  );
  const byRow = groupBy(cells, ({ row }) => row);
  for (const [lines, extra] of [
    [byRow, height] as const,
    [groupBy(cells, ({ column }) => column), width] as const,
  ]) {
    for (const [index, line] of lines)
      if (index !== extra)
        program.addRule(
          line.map(({ variable }) => plus(variable)),
          '=',
          1,
        );
  }
  for (const cap of caps) {
    const terms = cells.map(({ row, column, variable }): Term => [variable, cellOf(cap.extras, row, column)]);
    program.addRule(
      terms.filter(([, factor]) => factor > 0),
      '<=',
      cap.most,
    );
  }
  const optionsOf = (pair: RowPair): [Options, Options] =>
    pair.map((row) => new Map(byRow.get(row)?.map((cell) => [cell.column, cell.variable]))) as [
      Options,
      Options,
    ];
  for (const pair of problem.rivals) keepApart(program, problem, ...optionsOf(pair));
  for (const pair of problem.friends) reunite(program, problem, ...optionsOf(pair));

  const taken = new Set(known);
  const start = cells.map(({ row, column }) =>
    Number(row === height ? !taken.has(column) : known[row] === column),
  );
  const { values, isOptimal } = await program.minimise(start, deadline);
  const columns = [...known];
  for (const { row, column, variable } of cells)
    if (row < height && (values?.[variable] ?? 0) > 0.5) columns[row] = column;
  return { columns, isOptimal };
}
