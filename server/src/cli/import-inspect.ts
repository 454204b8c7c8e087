import { systemClock } from '../kernel/clock.js';
import { type Ambiguity, type Choices, guessMapping, readPeople } from '../modules/transfer/index.js';
import { readSpreadsheet } from './read-spreadsheet.js';

const ADVICE: Record<Ambiguity['choice'], string> = {
  dateOrder: 'Confirmez l’ordre des dates avec --date-order day-first ou --date-order month-first.',
  decimalMark: 'Confirmez le séparateur décimal avec --decimal-mark comma ou --decimal-mark point.',
};

export async function inspect(path: string, choices: Partial<Choices>): Promise<void> {
  const grid = await readSpreadsheet(path);
  const today = systemClock.now().toISOString().slice(0, 10);
  const { entries, warnings, ambiguities } = await readPeople(grid, guessMapping(grid), choices, today);
  for (const { message } of [...warnings, ...ambiguities]) console.error(message);
  for (const choice of new Set(ambiguities.map(({ choice }) => choice))) console.error(ADVICE[choice]);
  if (entries.length === 0) console.error('Aucun participant ne figure sous la ligne d’en-tête.');
  console.log(
    JSON.stringify(
      entries.map(({ person }) => person),
      null,
      2,
    ),
  );
}
