import type { MatchingProblem, RowPair } from '../../kernel/matching.js';

function areLinked({ links }: MatchingProblem, [first, second]: RowPair, columns: number[]): boolean {
  return links[columns[first] as number]?.includes(columns[second] as number) ?? false;
}

export function shareGroup({ groups }: MatchingProblem, first: number, second: number): boolean {
  return groups[first]?.some((group) => groups[second]?.includes(group)) ?? false;
}

export function findClashes(problem: MatchingProblem, columns: number[]): RowPair[] {
  return problem.rivals.filter((pair) => areLinked(problem, pair, columns));
}

export function separationTotal(problem: MatchingProblem, columns: number[]): number {
  const apart = problem.friends.filter(
    (pair) =>
      !areLinked(problem, pair, columns) &&
      !shareGroup(problem, columns[pair[0]] as number, columns[pair[1]] as number),
  );
  return apart.length * problem.separationCost;
}
