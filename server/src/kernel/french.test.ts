import { formatInstant } from './french.js';
import { formatPrice } from './money.js';

const spaced = (text) => text.replace(/\s/g, ' ');

test.each([
  [0, 'Gratuit'],
  [8500, '85 €'],
  [8550, '85,50 €'],
  [5, '0,05 €'],
  [120000, '1 200 €'],
])('%i cents read %s', (cents, text) => {
  expect(spaced(formatPrice(cents))).toBe(text);
});

test.each([
  ['2027-10-30T12:00:00Z', 'Europe/Paris', 'samedi 30 octobre 2027 à 14 h 00'],
  ['2027-10-31T13:00:00Z', 'Europe/Paris', 'dimanche 31 octobre 2027 à 14 h 00'],
  ['2027-05-02T01:05:00Z', 'America/Montreal', 'samedi 1er mai 2027 à 21 h 05'],
])('%s in %s reads %s', (instant, zone, text) => {
  expect(spaced(formatInstant(new Date(instant), zone))).toBe(text);
});
