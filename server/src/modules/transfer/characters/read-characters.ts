import type { Context } from '../../../kernel/context.js';
import { quoted, typeset } from '../../../kernel/french.js';
import type { Grid, GridWarning } from '../../../kernel/ports.js';
import { readFileInput } from '../file-input.js';
import { shown, textOf, warningAt } from '../text.js';
import type { CharacterColumn, CharacterColumnInput, CharacterImportArgs } from './character-import.types.js';
import { findTable, type Table } from './find-table.js';
import { type ReadCharacter, readCharacter } from './read-character.js';

export interface CharactersFile {
  columns: CharacterColumn[];
  characters: ReadCharacter[];
  warnings: GridWarning[];
}

function describeUnread({ header, columns }: Table, grid: Grid): GridWarning[] {
  const unread = columns
    .filter(({ field, sample }) => !field && sample)
    .map(({ index, title }) => `La colonne ${title ? shown(title) : index + 1} n’est pas lue.`);
  const titleLine = `Les titres sont lus à la ligne ${header.line} : ce qui précède n’est pas importé.`;
  return [...(grid.rows[0] === header ? [] : [typeset(titleLine)]), ...unread].map((message) => ({
    line: null,
    message,
  }));
}

/** Where cells may have slid, the public column may hold the secret that stood beside it. */
function withholdDescription({ line, fields }: ReadCharacter, warnings: GridWarning[]): void {
  const { description, masterNotes } = fields;
  if (!description) return;
  warnings.push(
    warningAt(line, description, `par prudence, cette description va dans ${quoted('Notes MJ')}`),
  );
  const notes = [masterNotes, description].filter(Boolean).join('\n\n');
  Object.assign(fields, { description: null, masterNotes: notes });
}

export function readCharacters(grid: Grid, chosen?: CharacterColumnInput[] | null): CharactersFile {
  const table = findTable(grid, chosen);
  const { columns, body } = table;
  const warnings = [...describeUnread(table, grid), ...grid.warnings];
  const read = columns.filter(({ field }) => field);
  const characters = read.some(({ field }) => field === 'NAME')
    ? body.flatMap((row) => readCharacter(row, read, warnings) ?? [])
    : [];
  const overflowing = body.filter(({ cells }) => cells.slice(table.header.cells.length).some(textOf));
  const raggedLines = new Set([...grid.warnings, ...overflowing].map(({ line }) => line));
  for (const character of characters) {
    if (raggedLines.has(character.line)) withholdDescription(character, warnings);
  }
  return { columns, characters, warnings };
}

/** Call it outside a transaction. */
export async function readCharactersFile(
  ctx: Context,
  { file, columns }: CharacterImportArgs,
): Promise<CharactersFile> {
  return readCharacters(await readFileInput(ctx, file), columns);
}
