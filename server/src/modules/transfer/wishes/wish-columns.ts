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

const ROLE_WORDS = 'personnages?|persos?|roles?|characters?|factions?';
const CHOICE_WORDS = `(choix|choices?|voeux?|wish(es)?|souhaits?|pref(erences?)?|${ROLE_WORDS})`;
const ORDINALS = 'premier|second|(deux|trois|quatr|cinqu)ieme|first|third|fourth|fifth';
const NEGATIONS = 'refus\\w*|vetos?|evit\\w+|avoid\\w*|pas|jamais|exclu\\w*|not';
const LIKINGS = 'prefer\\w+|souhait\\w+|aim\\w+|favori\\w*|accept\\w+|recherch\\w+';

/** « Choix 2 » or « 2e choix ». */
const NUMBERED_CHOICE = new RegExp(
  `^(${CHOICE_WORDS} ?(no? )?\\d{1,3}|(\\d{1,3}[a-z]*|${ORDINALS}) ${CHOICE_WORDS})$`,
);

/** Matches a title that holds a word of each list. */
function holding(...lists: string[]): RegExp {
  return new RegExp(`^${lists.map((words) => `(?=.*\\b(${words})\\b)`).join('')}`);
}

/** The first that fits wins. A title that says the opposite of a field is left unread, which is reported. */
const TITLES: [WishField, RegExp][] = [
  ['unread', holding('horodat\\w+|timestamp|date|age|ans|e?mail|courriel|telephone')],
  ['unread', holding('commentaires?|comments?|remarques?|notes?')],
  ['themes', holding('themes?', NEGATIONS)],
  ['unread', holding('themes?', LIKINGS)],
  ['themes', holding('themes?')],
  ['unread', holding('genres?|genders?', NEGATIONS)],
  ['genders', holding('genres?|genders?')],
  ['avoided', holding('avec|with|personnes?|joueurs?|people|players?', NEGATIONS)],
  ['refusals', holding(ROLE_WORDS, NEGATIONS)],
  ['avoided', holding('eviter|avoid\\w*')],
  ['friends', holding('avec|amie?s?|friends?|with')],
  ['refusals', holding('refus\\w*|vetos?')],
  ['firstName', /^((votre|ton) )?(prenom|first ?name)$/],
  [
    'name',
    /^((votre|ton) )?(nom( de famille| complet| du joueur)?|(pre)?nom (et )?(pre)?nom|(last |full |player )?name|joueurs?( (eu)?se)?|joueuse|participant( ?e)?|player)$/,
  ],
];

const CHOICE = new RegExp(`\\d|\\b(${CHOICE_WORDS}|${ORDINALS})\\b`);
const ROLE = holding(ROLE_WORDS);
const YEAR = /\b(19|20)\d\d\b/;
const FIRST_CHOICE = new RegExp(`^(${CHOICE_WORDS} ?(no? )?1|(1er|1st|premier|first) ${CHOICE_WORDS})$`);

function withoutAside(title: string): string {
  return fold(title.replace(/\(.*\)/s, ''));
}

export function titlesChoice(title: string): boolean {
  return NUMBERED_CHOICE.test(withoutAside(title)) || (CHOICE.test(fold(title)) && !YEAR.test(title));
}

function titlesFirstChoice(title: string): boolean {
  return FIRST_CHOICE.test(withoutAside(title));
}

function fieldOf(title: string): WishField {
  if (NUMBERED_CHOICE.test(withoutAside(title))) return 'choice';
  const words = fold(title);
  return TITLES.find(([, pattern]) => pattern.test(words))?.[0] ?? 'choice';
}

function namesPlayer(field: WishField): boolean {
  return field === 'name' || field === 'firstName';
}

/** « Rôle 1 » may just as well be a character's name. */
function isHeader({ cells }: GridRow): boolean {
  return cells
    .map(textOf)
    .some((title) => namesPlayer(fieldOf(title)) || (titlesFirstChoice(title) && !ROLE.test(fold(title))));
}

/** The first row, unless a later one titles the players' column or their first choice. */
export function findHeader(rows: GridRow[]): { header: GridRow; isSure: boolean } {
  const titled = rows.slice(0, SEARCHED_ROWS).find(isHeader);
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
