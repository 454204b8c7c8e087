import { findMatching } from '../adapters/matching/find-matching.js';
import { formatNumber, ordinal, typeset } from '../kernel/french.js';
import { LIMITS } from '../kernel/limits.js';
import { Board, solveCast } from '../modules/casting/index.js';
import { standaloneProblem } from '../modules/transfer/index.js';
import { readSpreadsheet } from './read-spreadsheet.js';

function describe(board: Board, isOptimal: boolean): string[] {
  const lines = board.problem.players.map((player) => {
    const [role, rank] = [board.roleOf(player), board.rankOf(player)];
    const place = role
      ? `${role.name} (${rank ? `${ordinal(rank)} choix` : 'hors de ses vœux'})`
      : 'sans personnage';
    // A cell must not drive the terminal.
    return `${player.name}${typeset(' : ')}${place}`.replace(/\p{Cc}/gu, ' ');
  });
  const proof = isOptimal
    ? 'aucune distribution ne fait mieux'
    : 'le temps a manqué pour prouver que c’est le meilleur';
  return [...lines, '', typeset(`Coût total : ${formatNumber(board.cost)} (${proof}).`)];
}

export async function cast(path: string, { json }: { json?: boolean }): Promise<void> {
  const { problem, warnings } = standaloneProblem(await readSpreadsheet(path));
  for (const warning of warnings) console.error(warning);
  const { places, isOptimal } = await solveCast(problem, 'BEST_CAST', (matching) =>
    findMatching(matching, LIMITS.castingSeconds),
  );
  const board = new Board(problem, places);
  const assignments = problem.players.map((player) => ({
    player: player.name,
    character: board.roleOf(player)?.name ?? null,
  }));
  const result = { cost: board.cost, optimal: isOptimal, assignments };
  console.log(json ? JSON.stringify(result, null, 2) : describe(board, isOptimal).join('\n'));
}
