import { ageOn } from './age';
import { NAME } from './column';
import { filterRows } from './filters';
import { readSort, sortRows } from './sort';
import { moneyColumns } from './standard-columns';
import type { RowFragment } from './table.generated';

const row = (displayName: string, rest: object = {}) =>
  ({ user: { displayName }, checkedInAt: null, missing: [], ...rest }) as unknown as RowFragment;
const names = (rows: RowFragment[]) => rows.map(({ user }) => user.displayName);

test('names sort as in French, with empty cells last either way', () => {
  const rows = [row('Zoé'), row(''), row('Émile'), row('eva')];
  expect(names(sortRows(rows, readSort('name', [NAME])))).toEqual(['Émile', 'eva', 'Zoé', '']);
  expect(names(sortRows(rows, readSort('-name', [NAME])))).toEqual(['Zoé', 'eva', 'Émile', '']);
  expect(sortRows(rows, readSort('hidden', [NAME]))).toBe(rows);
});

test('amounts sort by value, an overpayment first', () => {
  const rows = [900, -500, 10_000].map((dueCents) => row(String(dueCents), { balance: { dueCents } }));
  const sort = readSort('dueCents', moneyColumns());
  expect(names(sortRows(rows, sort))).toEqual(['-500', '900', '10000']);
});

test('filters add up, and an unknown value is ignored', () => {
  const missing = [{ kind: 'MONEY' }];
  const rows = [row('Noël', { missing }), row('Noëlle'), row('Paul', { missing })];
  expect(names(filterRows(rows, new URLSearchParams('q=noel&missing=money&arrived=x')))).toEqual(['Noël']);
});

test('the search reads the shown columns', () => {
  const rows = [row('Noël', { status: 'Végétarien' }), row('Paul')];
  expect(
    names(filterRows(rows, new URLSearchParams('q=vegetar'), [{ text: ({ status }) => status }])),
  ).toEqual(['Noël']);
});

test('a year is gained on the birthday', () => {
  expect(ageOn('2027-05-01T10:00', '2009-05-01')).toBe(18);
  expect(ageOn('2027-04-30T10:00', '2009-05-01')).toBe(17);
});
