import { readGrid } from '../../src/adapters/spreadsheet/read-grid.js';
import { type Choices, guessMapping, readPeople } from '../../src/modules/transfer/index.js';

/** All the steps on a file or its lines. Messages have plain spaces, to be easy to quote. */
export async function readParticipants(file: Buffer | string[], choices: Partial<Choices> = {}) {
  const grid = await readGrid(Array.isArray(file) ? Buffer.from(file.join('\r\n')) : file);
  const reading = await readPeople(grid, guessMapping(grid), choices, '2027-03-01');
  const plain = ({ message }) => message.replace(/\s/g, ' ');
  return {
    people: reading.entries.map(({ person }) => person),
    warnings: reading.warnings.map(plain),
    ambiguities: reading.ambiguities.map(plain),
  };
}
