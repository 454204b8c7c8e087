import { fold } from '../../../kernel/french.js';
import type { GridRow } from '../../../kernel/ports.js';
import { textOf } from '../text.js';

export const LIMIT_FIELDS = ['refusals', 'genders', 'themes', 'friends', 'avoided'] as const;
export type LimitField = (typeof LIMIT_FIELDS)[number];
type WishField = LimitField | 'firstName' | 'name' | 'choice' | 'unread';

export interface WishColumn {
  index: number;
  title: string;
  field: WishField;
}

const SEARCHED_ROWS = 10;

/** The first that fits wins. */
const TITLES: [WishField, RegExp][] = [
  [
    'unread',
    /\b(horodat\w+|timestamp|date|e?mail|courriel|telephone|commentaires?|comments?|remarques?|notes?)\b/,
  ],
  ['themes', /\bthemes?\b/],
  ['genders', /\b(genres?|genders?)\b/],
  ['avoided', /\b(eviter|avoid\w*|pas (jouer )?avec)\b/],
  ['friends', /\b(avec|amie?s?|friends?|with)\b/],
  ['refusals', /\b(refus\w*|vetos?)\b/],
  ['firstName', /^((votre|ton) )?(prenom|first ?name)$/],
  [
    'name',
    /^((votre|ton) )?(nom( de famille| complet| du joueur)?|(pre)?nom (et )?(pre)?nom|(last |full |player )?name|joueurs?( (eu)?se)?|joueuse|participant( ?e)?|player)$/,
  ],
];

const CHOICE_WORDS = '(choix|choices?|voeux?|wish(es)?|souhaits?|pref(erences?)?)';
const CHOICE = new RegExp(`\\d|\\b(${CHOICE_WORDS}|personnages?|roles?|characters?|factions?)\\b`);
const FIRST_CHOICE = new RegExp(`^(${CHOICE_WORDS} ?(no? )?1|(1er|1st|premier|first) ${CHOICE_WORDS})$`);

export function titlesChoice(title: string): boolean {
  return CHOICE.test(fold(title));
}

function titlesFirstChoice(title: string): boolean {
  return FIRST_CHOICE.test(fold(title));
}

function fieldOf(title: string): WishField {
  const words = fold(title);
  return TITLES.find(([, pattern]) => pattern.test(words))?.[0] ?? 'choice';
}

function namesPlayer(field: WishField): boolean {
  return field === 'name' || field === 'firstName';
}

/** The first row, unless a later one titles the players' column or their first choice. */
export function findHeader(rows: GridRow[]): { header: GridRow; isSure: boolean } {
  const titled = rows
    .slice(0, SEARCHED_ROWS)
    .find(({ cells }) =>
      cells.map(textOf).some((title) => namesPlayer(fieldOf(title)) || titlesFirstChoice(title)),
    );
  return { header: titled ?? (rows[0] as GridRow), isSure: titled !== undefined };
}

/** Numbered titles give the order of the choices, when each has a number of its own. */
function inOrder(choices: WishColumn[]): WishColumn[] {
  const numberOf = ({ title }: WishColumn): number => Number(/\d+/.exec(title)?.[0]);
  const numbers = new Set(choices.map(numberOf));
  return numbers.has(NaN) || numbers.size < choices.length
    ? choices
    : choices.toSorted((a, b) => numberOf(a) - numberOf(b));
}

/** Where titles count the choices, they tell which columns are some. Elsewhere, all are after the name. */
export function findColumns(header: GridRow, width: number): WishColumn[] {
  const columns = Array.from({ length: width }, (_, index) => {
    const title = textOf(header.cells[index]);
    return { index, title, field: fieldOf(title) };
  });
  const first =
    columns.find(({ field }) => namesPlayer(field)) ?? columns.find(({ field }) => field === 'choice');
  if (first?.field === 'choice' && !titlesFirstChoice(first.title)) first.field = 'name';
  const isCounted = columns.some(({ title }) => titlesFirstChoice(title));
  const isChoice = ({ index, title }: WishColumn): boolean =>
    isCounted && title ? titlesChoice(title) : index > (first?.index ?? 0);
  for (const column of columns) {
    const isSecondName =
      namesPlayer(column.field) && columns.find(({ field }) => field === column.field) !== column;
    if (isSecondName || (column.field === 'choice' && !isChoice(column))) column.field = 'unread';
  }
  return [
    ...columns.filter(({ field }) => field !== 'choice'),
    ...inOrder(columns.filter(({ field }) => field === 'choice')),
  ];
}
