import { expect, test } from '@jest/globals';
import { count, matchesSearch } from './text';

test('the plural starts at two', () => {
  expect([0, 1, 2].map((quantity) => count(quantity, 'place'))).toEqual([
    '0\u00a0place',
    '1\u00a0place',
    '2\u00a0places',
  ]);
});

test.each([
  ['noel', true],
  ['COEUR', true],
  ["d'arc", true],
  ['coeur noël', true],
  ['', true],
  ['noel martin', false],
  ['%', false],
])('searching for "%s": %s', (search, isFound) => {
  expect(matchesSearch('Noël Cœur d’Arc', search)).toBe(isFound);
});
