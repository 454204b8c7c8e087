import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { readGrid } from '../adapters/spreadsheet/read-grid.js';
import { systemClock } from '../kernel/clock.js';
import { propertyOf, SetupError } from '../kernel/errors.js';
import { quoted } from '../kernel/french.js';
import { LIMITS } from '../kernel/limits.js';
import { type Ambiguity, type Choices, guessMapping, readPeople } from '../modules/transfer/index.js';

const ADVICE: Record<Ambiguity['choice'], string> = {
  dateOrder: 'Confirmez l’ordre des dates avec --date-order day-first ou --date-order month-first.',
  decimalMark: 'Confirmez le séparateur décimal avec --decimal-mark comma ou --decimal-mark point.',
};

/** Stops one byte past the limit, which is enough to refuse the file. */
async function readStart(path: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { end: LIMITS.importBytes }));
  } catch (error) {
    const fault = propertyOf(error, 'code') === 'ENOENT' ? 'est introuvable' : 'ne peut pas être ouvert';
    throw new SetupError(`Le fichier ${quoted(path)} ${fault}.`);
  }
}

export async function inspect(path: string, choices: Partial<Choices>): Promise<void> {
  const grid = await readGrid(await readStart(path));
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
