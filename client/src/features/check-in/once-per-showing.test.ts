import { expect, test } from '@jest/globals';
import { oncePerShowing } from './once-per-showing';

function codesCounted(sightings: [second: number, code: string][]): string[] {
  const counted: string[] = [];
  let now = 0;
  const see = oncePerShowing(
    (code) => counted.push(code),
    () => now,
  );
  for (const [second, code] of sightings) {
    now = second * 1000;
    see(code);
  }
  return counted;
}

test('a code held in front of the camera counts once, even beside another', () => {
  const sightings = Array.from({ length: 20 }, (_, second): [number, string] => [
    second,
    second % 2 ? 'b' : 'a',
  ]);
  expect(codesCounted(sightings)).toEqual(['a', 'b']);
});

test('a code that comes back counts again', () => {
  expect(
    codesCounted([
      [0, 'a'],
      [10, 'a'],
    ]),
  ).toEqual(['a', 'a']);
});
