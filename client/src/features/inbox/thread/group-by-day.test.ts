import { expect, test } from '@jest/globals';
import { groupByDay } from './group-by-day';

const evening = { createdAt: '2027-04-30T21:59:00Z' };
const night = { createdAt: '2027-04-30T22:01:00Z' };

test('days turn at the reader’s midnight', () => {
  expect(groupByDay([evening, night], 'Europe/Paris')).toEqual([
    ['vendredi 30 avril 2027', [evening]],
    ['samedi 1er mai 2027', [night]],
  ]);
  expect(groupByDay([evening, night], 'America/Toronto')).toEqual([
    ['vendredi 30 avril 2027', [evening, night]],
  ]);
});
