import { expect, test } from '@jest/globals';
import { describeBalance, formatLineAmount } from './describe-ledger';

const plain = (text: string): string => text.replace(/\s/g, ' ');

test.each([
  ['CHARGE', 8550, '85,50 €'],
  ['CHARGE', -8500, '− 85 €'],
  ['DISCOUNT', 1000, '− 10 €'],
  ['DISCOUNT', -1000, '10 €'],
  ['PAYMENT', 4000, '40 €'],
  ['REFUND', 4000, '− 40 €'],
] as const)('a %s of %d cents reads %s', (kind, amountCents, text) => {
  expect(plain(formatLineAmount({ kind, amountCents }))).toBe(text);
});

test.each([
  [4500, 4000, 'Reste à payer : 45 €'],
  [-500, 9000, 'Trop-perçu : 5 €'],
  [0, 8500, 'Tout est réglé'],
  [0, 0, 'Rien à payer'],
])('%d cents due after %d paid reads %s', (dueCents, paidCents, text) => {
  expect(plain(describeBalance({ dueCents, paidCents }).label)).toBe(text);
});
