import { expect, test } from '@jest/globals';
import { formatDuration, formatTokens } from './format';

const spaced = (text: string | undefined): string | undefined => text?.replace(/\s/g, ' ');

test.each([
  [0, '0 ms'],
  [999, '999 ms'],
  [12_440, '12,4 s'],
  [59_960, '1 min'],
  [125_000, '2 min 5 s'],
])('%d ms read as %s', (ms, text) => {
  expect(spaced(formatDuration(ms))).toBe(text);
});

test('tokens that nobody counted are not shown as zero', () => {
  expect(formatTokens({ inputTokens: null, outputTokens: null })).toBeUndefined();
  expect(spaced(formatTokens({ inputTokens: 1200, outputTokens: 1 }))).toBe('1 200 tokens lus, 1 écrit');
});
