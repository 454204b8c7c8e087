import { expect, test } from '@jest/globals';
import { splitDuration } from './split-duration';

test.each([
  [1, '0 min 1 s'],
  [3599, '59 min 59 s'],
  [3600, '1 h 0 min 0 s'],
  [86_399, '23 h 59 min 59 s'],
  [86_400, '1 jour 0 h 0 min'],
  [40 * 86_400 + 3725, '40 jours 1 h 2 min'],
])('%d seconds read %s', (seconds, text) => {
  expect(splitDuration(seconds).flat().join(' ')).toBe(text);
});
