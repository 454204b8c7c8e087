import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatDayAndTime, fromWallTime, toWallTime } from './dates';

test.each([
  ['Europe/Paris', 'samedi 1er mai 2027 à 1\u00a0h\u00a030'],
  ['America/Toronto', 'vendredi 30 avril 2027 à 19\u00a0h\u00a030'],
  ['Asia/Kolkata', 'samedi 1er mai 2027 à 5\u00a0h'],
])('an instant is shown on the clocks of %s', (timeZone, text) => {
  expect(formatDayAndTime('2027-04-30T23:30:00Z', timeZone)).toBe(text);
});

test('a typed time follows the clock change', () => {
  expect(fromWallTime('2027-10-30T14:00', 'Europe/Paris')).toBe('2027-10-30T12:00:00.000Z');
  expect(fromWallTime('2027-10-31T14:00', 'Europe/Paris')).toBe('2027-10-31T13:00:00.000Z');
});

test('a time that the spring change skips moves forward', () => {
  expect(toWallTime(fromWallTime('2027-03-28T02:30', 'Europe/Paris'), 'Europe/Paris')).toBe(
    '2027-03-28T03:30',
  );
});

test('saving a form unchanged keeps the time that it showed', () => {
  const instants = fc.date({ min: new Date('2020-01-01'), max: new Date('2035-01-01'), noInvalidDate: true });
  const zones = fc.constantFrom('Europe/Paris', 'America/Toronto', 'Pacific/Noumea', 'Australia/Lord_Howe');
  const roundTrip = fc.property(instants, zones, (instant, timeZone) => {
    const shown = toWallTime(instant.toISOString(), timeZone);
    expect(toWallTime(fromWallTime(shown, timeZone), timeZone)).toBe(shown);
  });
  fc.assert(roundTrip, { seed: 1 });
});
