import { expect, test } from '@jest/globals';
import { describeRefund } from './describe-refund';

const standing = { provider: 'STRIPE', owedCents: 5000, refundableOnlineCents: 3000 } as const;

test.each([
  [2000, [/^Par Stripe.*\s20\s€/]],
  [5000, [/^Par Stripe.*\s30\s€/, /^À rendre.*\s20\s€/]],
  [6500, [/^Par Stripe.*\s30\s€/, /^À rendre.*\s35\s€/, /remise.*\s15\s€/]],
])('a refund of %d cents is told part by part', (cents, sentences) => {
  expect(describeRefund(cents, standing)).toEqual(sentences.map((text) => expect.stringMatching(text)));
});
