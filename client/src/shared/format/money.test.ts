import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatPrice, formatPriceRange, parseAmount, toAmountText } from './money';

test.each([
  [0, 'Gratuit'],
  [8500, '85\u00a0€'],
  [8550, '85,50\u00a0€'],
  [120_005, '1\u202f200,05\u00a0€'],
])('%d cents read %s', (cents, text) => {
  expect(formatPrice(cents)).toBe(text);
});

test.each([
  [0, 8500, 'De 0\u00a0€ à 85\u00a0€'],
  [8500, 8500, '85\u00a0€'],
  [0, 0, 'Gratuit'],
  [8500, null, '85\u00a0€'],
])('%d to %s cents read %s', (lowest, highest, text) => {
  expect(formatPriceRange(lowest, highest)).toBe(text);
});

test.each([
  ['85', 8500],
  ['85,50', 8550],
  ['85.50', 8550],
  ['85,5', 8550],
  ['19.99', 1999],
  [' 1 200 € ', 120_000],
])('"%s" is %d cents', (text, cents) => {
  expect(parseAmount(text)).toBe(cents);
});

test.each(['', '-5', '1,200', '1.2.3', '1e3', 'douze'])('"%s" is not an amount', (text) => {
  expect(parseAmount(text)).toBeNull();
});

test('any amount survives being shown and typed back', () => {
  const roundTrip = fc.property(fc.integer({ min: 1, max: 999_999_999 }), (cents) => {
    expect(parseAmount(toAmountText(cents))).toBe(cents);
    expect(parseAmount(formatPrice(cents))).toBe(cents);
  });
  fc.assert(roundTrip, { seed: 1 });
});
