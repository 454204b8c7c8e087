import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { readGrid } from '../adapters/spreadsheet/read-grid.js';
import { propertyOf, SetupError } from '../kernel/errors.js';
import { quoted } from '../kernel/french.js';
import { LIMITS } from '../kernel/limits.js';
import type { Grid } from '../kernel/ports.js';

/** Stops one byte past the limit, which is enough to refuse the file. */
async function readStart(path: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { end: LIMITS.importBytes }));
  } catch (error) {
    const fault = propertyOf(error, 'code') === 'ENOENT' ? 'est introuvable' : 'ne peut pas être ouvert';
    throw new SetupError(`Le fichier ${quoted(path)} ${fault}.`);
  }
}

export async function readSpreadsheet(path: string): Promise<Grid> {
  return readGrid(await readStart(path));
}
