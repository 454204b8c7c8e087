import { invalidFields } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import type { Grid, GridRow } from '../../../kernel/ports.js';
import { rowsUnder, textOf } from '../text.js';
import type { CharacterColumn, CharacterColumnInput } from './character-import.types.js';
import { recogniseHeader, REPEATABLE, TITLES } from './headers.js';

const SEARCHED_ROWS = 30;
const READ_COLUMNS = 1000;
const SAMPLE_LENGTH = 200;

export interface Table {
  header: GridRow;
  body: GridRow[];
  /** Those that have a title or a value. */
  columns: CharacterColumn[];
}

function guessColumns({ cells }: GridRow): CharacterColumnInput[] {
  const claims = cells
    .slice(0, READ_COLUMNS)
    .flatMap((cell, index) => {
      const match = recogniseHeader(cell);
      return match ? [{ index, field: match.field, rank: match.rank }] : [];
    })
    .sort((a, b) => a.rank - b.rank);
  const keepsSecretsApart = claims.some(({ field }) => field === 'SECRET');
  return claims.filter((claim) => {
    const rivals = claims.filter((other) => other !== claim && other.field === claim.field);
    // A bare « Description » may tell everything, and of two that are titled alike, one may be the team's.
    if (claim.field === 'DESCRIPTION')
      return (claim.rank === 0 || keepsSecretsApart) && rivals.every(({ rank }) => rank > claim.rank);
    return REPEATABLE.includes(claim.field) || claims.find(({ field }) => field === claim.field) === claim;
  });
}

/** The early row that names the most fields. A lone cell above a wider table is its title. */
function findHeader(rows: GridRow[]): GridRow {
  const early = rows.slice(0, SEARCHED_ROWS);
  const wide = early.filter(({ cells }) => cells.filter((cell) => textOf(cell)).length > 1);
  const score = (row: GridRow): number => {
    const fields = new Set(guessColumns(row).map(({ field }) => field));
    return fields.size > 1 || fields.has('NAME') ? fields.size : 0;
  };
  return (wide.length > early.length / 4 ? wide : early).reduce((best, next) =>
    score(next) > score(best) ? next : best,
  );
}

function requireDistinct(chosen: CharacterColumnInput[]): void {
  const [indexes, fields] = [new Set<number>(), new Set<string>()];
  for (const { index, field } of chosen) {
    if (indexes.has(index)) throw invalidFields({ columns: 'Une colonne ne peut remplir qu’un seul champ.' });
    if (fields.has(field) && !REPEATABLE.includes(field))
      throw invalidFields({ columns: `Une seule colonne peut remplir le champ ${quoted(TITLES[field])}.` });
    indexes.add(index);
    fields.add(field);
  }
}

/** `chosen` replaces the guessed columns. */
export function findTable({ rows }: Grid, chosen?: CharacterColumnInput[] | null): Table {
  if (chosen) requireDistinct(chosen);
  const header = findHeader(rows);
  const body = rowsUnder(header, rows);
  const fields = new Map((chosen ?? guessColumns(header)).map(({ index, field }) => [index, field]));
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: Math.min(width, READ_COLUMNS) }, (_, index) => {
    const first = body.find(({ cells }) => cells[index] !== undefined && textOf(cells[index]));
    return {
      index,
      title: textOf(header.cells[index]).slice(0, SAMPLE_LENGTH),
      sample: first ? textOf(first.cells[index]).slice(0, SAMPLE_LENGTH) : null,
      field: fields.get(index) ?? null,
    };
  });
  return { header, body, columns: columns.filter(({ title, sample }) => title || sample) };
}
