import { expect, test } from '@jest/globals';
import { groupReasons } from './group-reasons';

test('a cause is given once, with the reasons that all share', () => {
  const lines = groupReasons([
    ...[...'ABCDEF'].map((name) => ({ name, reasons: ['Pris.', 'Refus.', `Vœu ${name}.`, 'Même coût.'] })),
    { name: 'G', reasons: ['Rien de permis.', 'Âge.'] },
  ]);
  expect(lines.map((line) => line.replace(/\s/g, ' '))).toEqual([
    'A, B, C, D et 2 autres, dans chaque cas : Pris. Refus.',
    'G : Rien de permis. Âge.',
  ]);
});
