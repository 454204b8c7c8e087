import fc from 'fast-check';
import { escapeMarkdown, findBrokenMark, resolveMarkup } from './markup.js';
import { sentencesOf } from './sentences.js';

const ID = '00000000-0000-4000-8000-000000000001';
const read = (text, form = 0, name = 'Orme') =>
  resolveMarkup(text, { mention: () => escapeMarkdown(name), form: (id) => (id ? 1 : form) });

test.each([
  ['{il|elle|iel} est né{|e|·e}', ['il est né', 'elle est née', 'iel est né·e']],
  [
    `{ami|amie|ami·e} de @[X](${ID}), {parti|partie|parti·e@${ID}}`,
    ['ami', 'amie', 'ami·e'].map((one) => `${one} de Orme, partie`),
  ],
  ['\\\\{a|b|c}', ['\\\\a', '\\\\b', '\\\\c']],
  ['{un} | deux, \\{a|b|c\\}', Array(3).fill('{un} | deux, \\{a|b|c\\}')],
])('%s reads in each gender', (text, expected) => {
  expect([[0, 1, 2].map((form) => read(text, form)), findBrokenMark(text)]).toEqual([expected, undefined]);
});

test.each([
  ['Tu es {né|née}.', '{né|née}'],
  ['{a|b|c|d}', '{a|b|c|d}'],
  ['{il|elle|iel@Orme}', '{il|elle|iel@Orme}'],
  ['{a\\|b|c}', '{a\\|b|c}'],
  [`{il@${ID}}`, `{il@${ID}`],
  ['Oui {il|elle|iel', '{il|elle|iel'],
  ['il|elle|iel} dort', 'il|elle|iel}'],
  ['{il|elle\n|iel}', '{il|elle'],
  ['{a|{b|c|d}|e}', '{a||e}'],
])('%j is broken', (text, mark) => {
  expect(findBrokenMark(text)).toBe(mark);
});

test('whatever the text, one that is not flagged leaves no mark unresolved, and a name adds none', () => {
  const pieces = fc.constantFrom('{', '}', '|', 'a', ' ', '\n', '{a|b|c}', `@[X](${ID})`);
  const texts = fc.array(pieces, { maxLength: 12 }).map((all) => all.join(''));
  fc.assert(
    fc.property(texts, texts, (text, name) => {
      fc.pre(!findBrokenMark(text));
      const resolved = read(text, 0, name.replaceAll('\n', '')).replace(/\\./g, '');
      expect(resolved).not.toMatch(/\{[^{}\n]*\|[^{}\n]*\}/);
    }),
    { seed: 6, numRuns: 500 },
  );
});

test('sentences lose their formatting', () => {
  expect(sentencesOf('## Titre\n\n- Il a **fui**. Vers [le port](https://a.example) ! \\*Seul\\*')).toEqual([
    'Titre',
    'Il a fui.',
    'Vers le port !',
    '*Seul*',
  ]);
});
