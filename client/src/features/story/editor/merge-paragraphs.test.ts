import { expect, it } from '@jest/globals';
import { keepBoth, mergeParagraphs } from './merge-paragraphs';

const text = (words: string): string => words.replaceAll(' ', '\n\n');

it.each([
  ['a b c', 'A b c', 'a B c', 'A B c'],
  ['a b c', 'a c', 'a b c d', 'a c d'],
  ['a b', 'a B', 'a x b', 'a x B'],
  ['a b c', 'A b C', 'A b c', 'A b C'],
])('merges edits of different paragraphs: %s, %s, %s', (base, mine, theirs, merged) => {
  expect(mergeParagraphs(text(base), text(mine), text(theirs))).toBe(text(merged));
});

it.each([
  ['a b', 'a B', 'a β'],
  ['a b', 'a', 'a B'],
  ['a', 'a x', 'a y'],
  ['a b', 'C', 'a x b'],
  ['', 'x', 'y'],
])('leaves a clash to the writer: %s, %s, %s', (base, mine, theirs) => {
  expect(mergeParagraphs(text(base), text(mine), text(theirs))).toBeUndefined();
});

it('repeats only the paragraphs that differ', () => {
  expect(keepBoth(text('a B c'), text('a β c'))).toBe(text('a β B c'));
});

it('loses no text of either writer, whatever they do', () => {
  let seed = 2027;
  const draw = (bound: number): number => (seed = (seed * 48_271) % 2_147_483_647) % bound;
  const split = (version: string): string[] => version.split('\n\n').filter(Boolean);
  function rewrite(base: string[], writer: string): string[] {
    const version = [...base];
    for (let left = 1 + draw(3); left > 0; left--) {
      const taken = version.splice(draw(version.length + 1), draw(2));
      const written = [[], taken, [`${writer}${left}`]][draw(3)] ?? [];
      version.splice(draw(version.length + 1), 0, ...written);
    }
    return version;
  }

  let merges = 0;
  for (let round = 0; round < 1000; round++) {
    const base = Array.from({ length: draw(9) }, (_, index) => `p${index}`);
    const [mine, theirs] = [rewrite(base, 'mine'), rewrite(base, 'theirs')];
    const versions = [mine.join('\n\n'), theirs.join('\n\n')] as const;
    expect(new Set(split(keepBoth(...versions)))).toEqual(new Set([...mine, ...theirs]));

    const merged = mergeParagraphs(base.join('\n\n'), ...versions);
    if (merged === undefined) continue;
    merges++;
    const owed = [...mine, ...theirs].filter(
      (paragraph) => !base.includes(paragraph) || (mine.includes(paragraph) && theirs.includes(paragraph)),
    );
    expect(split(merged)).toEqual(expect.arrayContaining(owed));
  }
  expect(merges).toBeGreaterThan(300);
});
