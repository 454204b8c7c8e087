import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../../../kernel/errors.js';
import { formatNumber, quoted } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import type { CostTable, Matching, MatchingProblem } from '../../../kernel/matching.js';
import { Board } from './board.js';
import { costOfPlace, costOfVacancy, isMove, SEPARATION } from './costs.js';
import { rulesBarring } from './hard-rules.js';
import { pairsOf, type Places, type Player, type Problem, type Role } from './problem.js';

/** A repair first fills all the gaps that it can, then ranks these two as named, then the cost. */
export type Aim = 'BEST_CAST' | 'FEWEST_MOVES_THEN_READERS' | 'FEWEST_READERS_THEN_MOVES';

interface Goal {
  ofPlace: (player: Player, role: Role | null) => number;
  ofVacancy: (role: Role) => number;
}

const COST: Goal = { ofPlace: costOfPlace, ofVacancy: costOfVacancy };

/** Three counts in one number: no count reaches `base`, so each outweighs all those after it. */
function upheaval({ players }: Problem, aim: Aim): Goal {
  const base = players.length + 1;
  const [move, reader] = aim === 'FEWEST_MOVES_THEN_READERS' ? [base, 1] : [1, base];
  const gap = base * base;
  return {
    ofPlace: (player, role) =>
      (role ? 0 : gap) + (isMove(player, role) ? move + (player.hasRead ? reader : 0) : 0),
    ofVacancy: ({ isRequired }) => (isRequired ? gap : 0),
  };
}

async function tabulate({ players, roles }: Problem, goals: Goal[]): Promise<CostTable[]> {
  const tables = goals.map((): CostTable => []);
  const options = [...roles, null];
  for (const player of players) {
    const isBarred = options.map((role) => rulesBarring(player, role).length > 0);
    for (const [index, { ofPlace }] of goals.entries())
      tables[index]?.push(
        Float64Array.from(options.map((role, at) => (isBarred[at] ? Infinity : ofPlace(player, role)))),
      );
    // Other requests get through.
    await setImmediate();
  }
  for (const [index, { ofVacancy }] of goals.entries())
    tables[index]?.push(Float64Array.from([...roles.map(ofVacancy), 0]));
  return tables;
}

/** Anyone may be left out, so only pins can make a casting impossible. */
export function requireSolvable(problem: Problem): void {
  if (problem.players.length * problem.roles.length > LIMITS.castingPairs) {
    throw new Refusal(
      'LIMIT_REACHED',
      `Le calcul est limité à ${formatNumber(LIMITS.castingPairs)} couples de joueur et de personnage.`,
    );
  }
  for (const { name, pinned } of problem.players) {
    if (pinned && !problem.roles.includes(pinned))
      throw new Refusal(
        'INVALID_STATE',
        `${quoted(pinned.name)} reste à une personne hors de la distribution : retirez l’épingle qui le donne à ${name}.`,
      );
  }
  const [breach] = Board.of(problem, 'pinned').breaches();
  if (breach)
    throw new Refusal('INVALID_STATE', `Une épingle enfreint une règle : retirez-la. ${breach.text}`);
}

export async function solveCast(
  problem: Problem,
  aim: Aim,
  match: (matching: MatchingProblem) => Promise<Matching>,
): Promise<{ places: Places; isOptimal: boolean }> {
  requireSolvable(problem);
  const { players, roles } = problem;
  const indexes = new Map(roles.map(({ id }, index) => [id, index]));
  const factionIds = [...new Set(roles.flatMap((role) => role.factionIds))];
  const { columns, isOptimal } = await match({
    goals: await tabulate(problem, aim === 'BEST_CAST' ? [COST] : [upheaval(problem, aim), COST]),
    rivals: pairsOf(players, 'rivals'),
    friends: pairsOf(players, 'friends'),
    separationCost: SEPARATION,
    links: roles.map(({ tiedIds }) => tiedIds.flatMap((id) => indexes.get(id) ?? [])),
    groups: roles.map((role) => role.factionIds.map((id) => factionIds.indexOf(id))),
  });
  const places = players.flatMap(({ id }, row): [string, string][] => {
    const role = roles[columns[row] as number];
    return role ? [[id, role.id]] : [];
  });
  return { places: Object.fromEntries(places), isOptimal };
}
