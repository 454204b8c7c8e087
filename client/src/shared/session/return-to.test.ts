import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { toLocalPath } from './return-to';

test.each(['/events/42?tab=characters#top', '/authors'])('%s is kept', (path) => {
  expect(toLocalPath(path)).toBe(path);
});

test.each([
  null,
  '',
  'events',
  'https://example.org/a',
  '//example.org/a',
  '/\\example.org/a',
  '/\t/example.org/a',
  '/.//example.org',
  '//',
  '/auth?mode=signin',
  '/auth/verify',
])('%j leads home', (candidate) => {
  expect(toLocalPath(candidate)).toBe('/');
});

test('no text leads off the site', () => {
  const pieces = fc.array(fc.constantFrom('/', '\\', '.', '..', '\t', '@', ':', '?', '%2f', 'example.org'));
  const staysLocal = fc.property(pieces, (parts) => {
    expect(new URL(toLocalPath(`/${parts.join('')}`), 'https://site.test').origin).toBe('https://site.test');
  });
  fc.assert(staysLocal, { seed: 1, numRuns: 1000 });
});
