import { expect, test } from '@jest/globals';
import { giveField } from './column-fields';

const description = { index: 1, field: 'DESCRIPTION' } as const;
const secret = { index: 2, field: 'SECRET' } as const;

test('a second description replaces the first, and a second secret joins it', () => {
  expect(giveField([description, secret], 3, 'DESCRIPTION')).toEqual([secret, { ...description, index: 3 }]);
  expect(giveField([description, secret], 1, 'SECRET')).toEqual([secret, { ...secret, index: 1 }]);
});

test('a column can be left unread', () => {
  expect(giveField([description, secret], 1, null)).toEqual([secret]);
});
