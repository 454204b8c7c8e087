import { boundsOf, layOut, SPACING, stretch, type Point } from './lay-out';
import type { Web } from './web';

/** Each letter is a character, and each word a relationship. */
function webOf(cast: string, ties: string[]): Web {
  return {
    people: [...cast].map((id) => ({ id, name: id, factions: [] })),
    ties: ties.map((id) => ({
      id,
      type: 'ALLY',
      isSecret: false,
      characterA: { id: id.charAt(0) },
      characterB: { id: id.charAt(1) },
    })),
  };
}

const distance = (a?: Point, b?: Point): number => (a && b ? Math.hypot(a.x - b.x, a.y - b.y) : NaN);

const web = webOf('abcdefg', ['ac', 'ce', 'ea', 'bd', 'df', 'fb']);

test('the same web gives the same picture', () => {
  expect(layOut(web)).toEqual(layOut(web));
});

test('every character has room, tied or not', () => {
  const points = [...layOut(web).values()];
  const gaps = points.flatMap((a, index) => points.slice(index + 1).map((b) => distance(a, b)));
  expect(points).toHaveLength(7);
  expect(Math.min(...gaps)).toBeGreaterThan(SPACING * 0.9);
});

test('a character is nearer to their own circle than to another', () => {
  const places = layOut(web);
  const meanFromA = (ids: string): number =>
    [...ids].reduce((sum, id) => sum + distance(places.get('a'), places.get(id)), 0) / ids.length;
  expect(meanFromA('ce')).toBeLessThan(meanFromA('bdf'));
});

test('a second relationship between two characters moves nobody', () => {
  expect(layOut(webOf('abc', ['ab', 'ba']))).toEqual(layOut(webOf('abc', ['ab'])));
});

test.each([0.7, 1.6])('the picture takes the shape of a frame of ratio %d, and never shrinks', (ratio) => {
  const before = boundsOf(layOut(web));
  const { width, height } = boundsOf(stretch(layOut(web), ratio));
  expect(width / height).toBeCloseTo(ratio, 1);
  expect(Math.min(width - before.width, height - before.height)).toBe(0);
});
