import { expect, test } from '@jest/globals';
import { dayBefore } from './count-back';

// Half past midnight on 1 April in Paris, just after the clocks change.
const event = { eventDate: '2027-03-31T22:30:00.000Z', timeZone: 'Europe/Paris' };

test.each([
  ['0', '2027-04-01'],
  ['7', '2027-03-25'],
  ['', null],
  ['-3', null],
])('« %s » days before the start, in its zone, is %s', (days, day) => {
  expect(dayBefore(event, days)).toBe(day);
});
