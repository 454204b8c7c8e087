import fc from 'fast-check';
import { games, problemOf } from '../../../../test/harness/cast-games.js';
import { bestScore, costOf, isLegal, scoreOf } from '../../../../test/harness/cast-oracle.js';
import { findMatching } from '../../../adapters/matching/find-matching.js';
import { IntegerProgram } from '../../../adapters/matching/integer-program.js';
import { Board } from './board.js';
import { plainPlayer, plainRole } from './problem.js';
import { solveCast } from './solve.js';

const AIMS = ['BEST_CAST', 'FEWEST_MOVES_THEN_READERS', 'FEWEST_READERS_THEN_MOVES'] as const;
const SMALL = games([1, 5], [1, 6]);

const draw = (arbitrary, numRuns: number) => fc.sample(arbitrary, { seed: 1789, numRuns, unbiased: true });
const solve = (game, aim, seconds = 600) =>
  solveCast(problemOf(game), aim, (problem) => findMatching(problem, seconds));
const castOf = ({ players }, places) => players.map((_, who) => (who in places ? Number(places[who]) : null));

/** For each run of HiGHS since the last solve began, whether an earlier goal capped it. */
let runs: boolean[];
const { minimise } = IntegerProgram.prototype;
beforeAll(() => {
  IntegerProgram.prototype.minimise = function (...args) {
    runs?.push(this.values.some((factor) => factor > 1));
    return minimise.apply(this, args);
  };
});
afterAll(() => {
  IntegerProgram.prototype.minimise = minimise;
});

/** Returns the runs of HiGHS that it took. */
async function expectBest(game, aim) {
  runs = [];
  const best = bestScore(game, aim);
  if (!best) {
    await expect(solve(game, aim)).rejects.toThrow('Une épingle enfreint une règle');
    return [];
  }
  const { places, isOptimal } = await solve(game, aim);
  const cast = castOf(game, places);
  expect({ game, isOptimal, isLegal: isLegal(game, cast), score: scoreOf(game, aim, cast) }).toEqual({
    ...{ game, isOptimal: true, isLegal: true },
    score: best,
  });
  return runs;
}

test.each(AIMS)('%s equals a brute-force search, under random rules of every kind', async (aim) => {
  const all = [];
  for (const game of draw(SMALL, 250)) all.push(await expectBest(game, aim));
  expect(all.filter(({ length }) => length > 0).length).toBeGreaterThan(50);
  expect(all.flat().includes(true)).toBe(aim !== 'BEST_CAST');
});

test.each(AIMS)('%s finds a cast that lies beyond its first shortlist', async (aim) => {
  // All but the last few roles are tied to each other, and everyone would rather have those that are.
  const crowded = games([3, 3], [18, 20]).map((game) => {
    const core = [...Array(16).keys()];
    return {
      ...game,
      roles: game.roles.map((role) => ({ ...role, isRequired: false })),
      ties: [...core.flatMap((a) => core.slice(0, a).map((b) => [a, b])), ...game.ties.slice(-5)],
      rivals: [[0, 1]],
      friends: [[1, 2]],
      players: game.players.map((one) => ({ ...one, choices: [one.choices[0] ?? [], core], held: null })),
    };
  });
  const all = [];
  for (const game of draw(crowded, 12)) all.push(await expectBest(game, aim));
  expect(all.filter(({ length }) => length > 1).length).toBeGreaterThan(1);
});

test('the same input gives the same cast, and with no time at all a legal one', async () => {
  const proofs = new Set();
  for (const drawn of draw(games([10, 14], [10, 14]), 6)) {
    const players = drawn.players.map((one) => ({ ...one, pin: null }));
    const game = { ...drawn, players, friends: drawn.friends.slice(0, 3), rivals: drawn.rivals.slice(0, 4) };
    for (const aim of AIMS) {
      expect(await solve(game, aim)).toEqual(await solve(game, aim));
      const { places, isOptimal } = await solve(game, aim, 0);
      expect(isLegal(game, castOf(game, places))).toBe(true);
      proofs.add(isOptimal);
    }
  }
  expect(proofs).toContain(false);
});

test('the board tells the cost and legality of any cast, and what each swap would change', () => {
  for (const game of draw(SMALL, 100)) {
    const problem = problemOf(game);
    const board = Board.of(problem, 'held');
    const before = castOf(game, board.places);
    expect(board.cost).toBe(costOf(game, before));
    for (const [who, player] of problem.players.entries()) {
      for (const role of [...problem.roles, null]) {
        const given = role && Number(role.id);
        const cast = before.map((one, at) =>
          at === who ? given : role && one === given ? before[who] : one,
        );
        const after = new Board(problem, board.swapped(player, role));
        const { costChange, moveChange, breaches, holder } = board.weigh(player, role);
        expect([castOf(game, after.places), costChange, moveChange, after.breaches().length === 0]).toEqual([
          cast,
          costOf(game, cast) - costOf(game, before),
          scoreOf(game, AIMS[1], cast)[1],
          isLegal(game, cast),
        ]);
        expect(breaches).toEqual(after.breaches(holder ? [player, holder] : [player]));
      }
    }
  }
});

test('when HiGHS finds nothing in time, exchanges still part rivals without leaving one out', async () => {
  const players = ['Anne', 'Bob', 'Cléo'].map((name) => plainPlayer(name, name, []));
  const roles = ['Orme', 'Pie', 'Loup'].map((name) => plainRole(name, name));
  for (const [index, player] of players.entries()) player.ranks.set(roles[index].id, 1);
  [players[0].rivals, players[1].rivals] = [[players[1]], [players[0]]];
  [roles[0].tiedIds, roles[1].tiedIds] = [['Pie'], ['Orme']];
  const counting = IntegerProgram.prototype.minimise;
  IntegerProgram.prototype.minimise = async () => ({ values: null, isOptimal: false });
  const { places, isOptimal } = await solveCast({ players, roles }, 'BEST_CAST', (problem) =>
    findMatching(problem, 600),
  ).finally(() => (IntegerProgram.prototype.minimise = counting));
  const board = new Board({ players, roles }, places);
  expect([isOptimal, board.cost, board.breaches()]).toEqual([false, 2_001, []]);
});
