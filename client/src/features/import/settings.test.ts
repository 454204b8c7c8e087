import { expect, test } from '@jest/globals';
import { assignField, columnsRead, tierChoices } from './settings';

const guess = columnsRead({}, [
  { index: 0, field: 'LAST_NAME' },
  { index: 1, field: null },
  { index: 2, field: 'EMAIL' },
]);

test('giving a field to a column takes it from the one that had it, and keeps the rest of the guess', () => {
  expect(assignField(guess, 1, 'EMAIL')).toEqual([
    { index: 0, field: 'LAST_NAME' },
    { index: 1, field: 'EMAIL' },
  ]);
});

test('a column can be left unread', () => {
  expect(assignField(guess, 2, null)).toEqual([{ index: 0, field: 'LAST_NAME' }]);
});

test('a chosen tier wins over the guess, and one that left the file is forgotten', () => {
  const tiers = [{ name: 'PJ', isCreated: true }, { name: 'Staff' }];
  const guessed = [
    { name: 'PJ', tierId: '1', isCreated: false },
    { name: 'PNJ', tierId: '2', isCreated: false },
  ];
  expect(tierChoices({ tiers }, guessed)).toEqual([tiers[0], guessed[1]]);
});
