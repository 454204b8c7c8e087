import { matchesSearch } from '../../../shared/format/text';
import { addressOf } from '../contact';
import type { Column } from './column';
import type { RowFragment } from './table.generated';

interface Choice {
  value: string;
  label: string;
  keeps: (row: RowFragment) => boolean;
}

const lacking = (value: string, label: string): Choice => ({
  value,
  label,
  keeps: ({ missing = [] }) => missing.some(({ kind }) => kind.toLowerCase() === value),
});

/** Each is a parameter of the address. */
export const FILTERS: { name: string; label: string; choices: Choice[] }[] = [
  {
    name: 'missing',
    label: 'À régulariser',
    choices: [
      { value: 'any', label: 'Au moins une chose', keeps: ({ missing = [] }) => missing.length > 0 },
      lacking('money', 'Paiement'),
      lacking('guardian_consent', 'Autorisation parentale'),
      lacking('age', 'Âge'),
      lacking('answers', 'Questionnaire'),
      lacking('requirement', 'Prérequis'),
      { value: 'none', label: 'Rien', keeps: ({ missing }) => missing?.length === 0 },
    ],
  },
  {
    name: 'unclaimed',
    label: 'Compte',
    choices: [
      { value: 'yes', label: 'Sans compte lié', keeps: ({ isUnclaimed }) => isUnclaimed },
      { value: 'no', label: 'Avec un compte', keeps: ({ isUnclaimed }) => !isUnclaimed },
    ],
  },
  {
    name: 'arrived',
    label: 'Arrivée',
    choices: [
      { value: 'yes', label: 'Sur place', keeps: ({ checkedInAt }) => checkedInAt !== null },
      { value: 'no', label: 'Pas encore là', keeps: ({ checkedInAt }) => checkedInAt === null },
    ],
  },
];

/** An unknown value filters nothing. */
export function chosenFilters(params: URLSearchParams): Choice[] {
  return FILTERS.flatMap(({ name, choices }) => choices.filter(({ value }) => value === params.get(name)));
}

/** The search also reads the shown columns, so that it finds a diet or a dormitory. */
export function filterRows(
  rows: RowFragment[],
  params: URLSearchParams,
  columns: Pick<Column, 'text'>[] = [],
): RowFragment[] {
  const chosen = chosenFilters(params);
  const search = params.get('q');
  return rows.filter(
    (row) =>
      chosen.every(({ keeps }) => keeps(row)) &&
      (!search ||
        matchesSearch(
          [row.user.displayName, addressOf(row), ...columns.map(({ text }) => text(row))].join(' '),
          search,
        )),
  );
}
