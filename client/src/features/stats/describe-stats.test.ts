import { expect, test } from '@jest/globals';
import { describeStats } from './describe-stats';

const EMPTY = {
  currentParticipants: 0,
  maxParticipants: 0,
  participationRate: null,
  daysRemaining: null,
  averageRating: null,
  ratingCount: 0,
};

const valuesOf = (stats: Parameters<typeof describeStats>[0]): string[] =>
  describeStats(stats).map(({ value }) => value.replaceAll('\u00a0', ' '));

test('a figure with no data is a dash, and a zero stays a zero', () => {
  expect(valuesOf(EMPTY)).toEqual(['0', '—', '—', '—']);
  expect(valuesOf({ ...EMPTY, participationRate: 0, daysRemaining: 0 })).toEqual([
    '0',
    '0 %',
    'Aujourd’hui',
    '—',
  ]);
});

test('figures are written the French way, and days never go below zero', () => {
  const stats = { ...EMPTY, participationRate: 75, daysRemaining: -3, averageRating: 13 / 3, ratingCount: 3 };
  expect(valuesOf(stats)).toEqual(['0', '75 %', '0', '4,3 / 5']);
});
