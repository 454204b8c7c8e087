import { byLeastToPlay, measureWorkloads, type Workload } from './workloads';

const character = (id: string): { id: string; name: string } => ({ id, name: id });

/** Each letter is a character, and each word an intrigue or a relationship. */
function measure(cast: string, intrigues: string[], ties: string[] = []): Workload[] {
  return measureWorkloads({
    characters: [...cast].map(character),
    intrigues: intrigues.map((ids) => ({
      parts: [...ids].map((id) => ({ character: character(id), text: null })),
    })),
    relationships: ties.map((id) => ({
      id,
      characterA: character(id.charAt(0)),
      characterB: character(id.charAt(1)),
    })),
  });
}

const flagged = (loads: Workload[]): string[] =>
  loads.filter((load) => load.hasTooLittle).map(({ id }) => id);

test('a character with no intrigue has too little, even when most have none', () => {
  expect(flagged(measure('abc', ['a']))).toEqual(['b', 'c']);
});

test('so has one under half the median, but not one at half', () => {
  expect(flagged(measure('abcde', ['abcde', 'abcd', 'abc', 'abc']))).toEqual(['e']);
});

test('one very busy character does not make the others look idle', () => {
  expect(flagged(measure('abc', ['abc', ...Array<string>(20).fill('a')]))).toEqual([]);
});

test('relationships count for both sides, and settle a tie in the order', () => {
  const loads = measure('abc', ['abc', 'a'], ['ab', 'ba']).toSorted(byLeastToPlay);
  expect(loads.map(({ id, relationships }) => `${id}${relationships}`)).toEqual(['c0', 'b2', 'a2']);
});
