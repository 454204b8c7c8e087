import { expect, test } from '@jest/globals';
import { describeFigures } from './describe-figures';

const newcomer = {
  __typename: 'PlayerDashboard',
  upcomingEventCount: 0,
  pastEventCount: 0,
  contactCount: 0,
  averageRating: null,
} as const;

test('with no rating, the average is a dash and says why', () => {
  expect(describeFigures(newcomer).rating).toMatchObject({
    value: '—',
    note: 'Vous n’avez noté aucun événement.',
  });
});

test('an average has one decimal, after a comma', () => {
  expect(describeFigures({ ...newcomer, averageRating: 13 / 3 }).rating).toMatchObject({
    value: '4,3\u00a0/\u00a05',
    note: undefined,
  });
});
