import { Refusal } from '../../../kernel/errors.js';
import { typeset } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import type { Grid, GridWarning } from '../../../kernel/ports.js';
import { plainPlayer, plainRole, type Problem } from '../../casting/index.js';
import { nameKey } from '../characters/words.js';
import { shown, warningAt } from '../text.js';
import { findRepeats, readWishes, type WishRow } from './read-wishes.js';

function findFaults(rows: WishRow[]): GridWarning[] {
  const twins = [...groupBy(rows, ({ name }) => nameKey(name)).values()].flatMap(([first, ...others]) =>
    others.map(({ line, name }) =>
      warningAt(line, name, `ce joueur figure déjà à la ligne ${first?.line ?? ''}`),
    ),
  );
  return [...twins, ...rows.flatMap(({ line, choices }) => findRepeats(line, choices, nameKey))];
}

/** With no list of characters to check against, what may be a misreading is at least said. */
function findDoubts(rows: WishRow[], spellings: string[][]): string[] {
  const isListed =
    rows.every(({ choices }) => choices.length < 2) && spellings.flat().some((name) => /[,;]/.test(name));
  const hasLimits = rows.some(({ limits }) => Object.values(limits).flat().length > 0);
  return [
    ...rows
      .filter(({ choices }) => choices.length === 0)
      .map(
        ({ line, name }) =>
          warningAt(line, name, 'cette ligne compte pour un joueur sans aucun choix').message,
      ),
    ...spellings
      .filter(({ length }) => length > 1)
      .map((names) => `${names.map(shown).join(' et ')} sont lus comme un seul personnage.`),
    ...(isListed ? ['Une case ne contient qu’un personnage : mettez chaque choix dans sa colonne.'] : []),
    ...(hasLimits
      ? ['Seuls les choix sont lus : refus, genres, thèmes et personnes demandent un événement.']
      : []),
  ].map(typeset);
}

/** The casting of a file alone, whose characters are all those that it names. */
export function standaloneProblem(grid: Grid): { problem: Problem; warnings: string[] } {
  const { rows, faults: misread, warnings } = readWishes(grid);
  const faults = [...misread, ...findFaults(rows)].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (faults.length > 0) throw new Refusal('VALIDATION', faults.map(({ message }) => message).join('\n'));
  const spellings = groupBy([...new Set(rows.flatMap(({ choices }) => choices))], nameKey);
  if (spellings.size === 0)
    throw new Refusal(
      'VALIDATION',
      'Ce fichier ne nomme aucun personnage : mettez les choix après le nom, un par colonne.',
    );
  const indexes = new Map([...spellings.keys()].map((key, index) => [key, String(index)]));
  const choiceOf = (name: string): { name: string; roleIds: string[] } => ({
    name,
    roleIds: [indexes.get(nameKey(name)) ?? ''],
  });
  return {
    problem: {
      players: rows.map(({ line, name, choices }) => plainPlayer(String(line), name, choices.map(choiceOf))),
      roles: [...spellings.values()].map(([name = ''], index) => plainRole(String(index), name)),
    },
    warnings: [...warnings.map(({ message }) => message), ...findDoubts(rows, [...spellings.values()])],
  };
}
