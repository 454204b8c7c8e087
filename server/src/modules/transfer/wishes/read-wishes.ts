import { Refusal } from '../../../kernel/errors.js';
import { fold, formatNumber, typeset } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import type { Grid, GridRow, GridWarning } from '../../../kernel/ports.js';
import { isBlank, nameKey } from '../characters/words.js';
import { rowsUnder, shown, textOf, warningAt } from '../text.js';
import {
  findColumns,
  findHeader,
  LIMIT_FIELDS,
  type LimitField,
  titlesChoice,
  type WishColumn,
} from './wish-columns.js';

const MOST_COLUMNS = 1_024;

/** As written. Each of `limits` holds its filled cells. */
export interface WishRow {
  line: number;
  name: string;
  choices: string[];
  limits: Record<LimitField, string[]>;
}

export interface WishesFile {
  rows: WishRow[];
  /** Any of them refuses the file. */
  faults: GridWarning[];
  warnings: GridWarning[];
}

function cellsOf({ cells }: GridRow, columns: WishColumn[], field: WishColumn['field']): string[] {
  return columns
    .filter((column) => column.field === field)
    .map(({ index }) => textOf(cells[index]))
    .map((text) => (isBlank(text) ? '' : text));
}

function readRow(row: GridRow, columns: WishColumn[], { faults, warnings }: WishesFile): WishRow | [] {
  const { line } = row;
  const filled = (field: WishColumn['field']): string[] => cellsOf(row, columns, field).filter(Boolean);
  const name = [...filled('firstName'), ...filled('name')].join(' ');
  const cells = cellsOf(row, columns, 'choice');
  const choices = cells.filter(Boolean);
  const limits = Object.fromEntries(LIMIT_FIELDS.map((field) => [field, filled(field)])) as WishRow['limits'];
  // A line of punctuation is nobody.
  if (!fold(name) && (!name || choices.length === 0)) {
    const [orphan] = [choices, ...Object.values(limits)].flat();
    if (orphan) faults.push(warningAt(line, orphan, 'il manque le nom du joueur'));
    return [];
  }
  const afterGap = choices.find((_, rank) => !cells[rank]);
  if (afterGap) warnings.push(warningAt(line, afterGap, 'ce choix suit une case vide, et en prend le rang'));
  return { line, name, choices, limits };
}

/** Names each of `texts` that stands for the same thing as an earlier one. */
export function findRepeats(line: number, texts: string[], keyOf: (text: string) => string): GridWarning[] {
  return [...groupBy(texts, keyOf).values()]
    .flatMap((same) => same.slice(1))
    .map((text) => warningAt(line, text, 'ce personnage figure deux fois dans ses vœux'));
}

function describeLayout(grid: Grid, header: GridRow, body: GridRow[], columns: WishColumn[]): string[] {
  const isUsed = ({ index }: WishColumn): boolean => body.some(({ cells }) => textOf(cells[index]));
  const unread = columns.filter((column) => column.field === 'unread' && isUsed(column));
  const choices = columns.filter((column) => column.field === 'choice' && isUsed(column));
  const isGridOfRanks = choices.every(
    ({ title, index }) =>
      title && !titlesChoice(title) && body.every(({ cells }) => /^\d*$/.test(textOf(cells[index]))),
  );
  return [
    ...(choices.length > 0 && isGridOfRanks
      ? [
          'Les nombres sont lus comme des noms de personnages, pas comme des rangs : mettez un choix par colonne.',
        ]
      : []),
    ...(grid.rows[0] === header
      ? []
      : [`Les titres sont lus à la ligne ${header.line} : ce qui précède est ignoré.`]),
    ...unread.map(({ title, index }) => `La colonne ${title ? shown(title) : index + 1} n’est pas lue.`),
  ];
}

/** A first row that holds someone's choices is a player, whom taking it for titles would drop. */
function requireHeader(header: GridRow, columns: WishColumn[], rows: WishRow[]): void {
  const chosen = new Set(rows.flatMap(({ choices }) => choices.map(nameKey)));
  const titles = cellsOf(header, columns, 'choice').filter(Boolean);
  const isCounting = titles.every((title, index) => title === String(index + 1));
  if (isCounting || !titles.some((title) => chosen.has(nameKey(title)))) return;
  throw new Refusal(
    'VALIDATION',
    `La ligne ${header.line} contient des personnages : ajoutez au-dessus une ligne de titres, comme « Joueur, Choix 1, Choix 2 ».`,
  );
}

export function readWishes(grid: Grid): WishesFile {
  const { header, isSure } = findHeader(grid.rows);
  const body = rowsUnder(header, grid.rows);
  const width = grid.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (grid.rows.some(({ cells }) => cells.slice(MOST_COLUMNS).some((cell) => textOf(cell))))
    throw new Refusal(
      'VALIDATION',
      `Un fichier de vœux est limité à ${formatNumber(MOST_COLUMNS)} colonnes.`,
    );
  const columns = findColumns(header, Math.min(width, MOST_COLUMNS));
  const layout = describeLayout(grid, header, body, columns).map((text) => ({
    line: null,
    message: typeset(text),
  }));
  const file: WishesFile = { rows: [], faults: [], warnings: [...layout, ...grid.warnings] };
  file.rows = body.flatMap((row) => readRow(row, columns, file));
  if (!isSure) requireHeader(header, columns, file.rows);
  if (file.rows.length === 0 && file.faults.length === 0)
    throw new Refusal('VALIDATION', 'Aucun joueur ne figure sous la ligne de titres.');
  return file;
}
