import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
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

function oneOf(flag: string, ...values: string[]): (value: string) => string {
  return (value) => {
    if (!values.includes(value)) throw new SetupError(`L’option ${flag} doit valoir ${values.join(' ou ')}.`);
    return value;
  };
}

/** Stops one byte past the limit, which is enough to refuse the file. */
async function readStart(path: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { end: LIMITS.importBytes }));
  } catch (error) {
    const fault = propertyOf(error, 'code') === 'ENOENT' ? 'est introuvable' : 'ne peut pas être ouvert';
    throw new SetupError(`Le fichier ${quoted(path)} ${fault}.`);
  }
}

async function inspect(path: string, choices: Partial<Choices>): Promise<void> {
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

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('lit des fichiers de participants')
    .command('inspect')
    .description('affiche en JSON les personnes lues dans un fichier, sans rien enregistrer')
    .argument('<fichier>', 'fichier CSV, TSV ou XLSX')
    .option(
      '--date-order <ordre>',
      'day-first (jour/mois) ou month-first (mois/jour) ; par défaut, d’après le fichier, sinon day-first',
      oneOf('--date-order', 'day-first', 'month-first'),
    )
    .option(
      '--decimal-mark <signe>',
      'comma (virgule) ou point ; par défaut, d’après le fichier, sinon comma',
      oneOf('--decimal-mark', 'comma', 'point'),
    )
    .action(inspect);
}
