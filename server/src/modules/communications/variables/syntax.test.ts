import fc from 'fast-check';
import { markdownAsHtml, markdownAsText } from '../../mail/markdown.js';
import { fillTexts } from './syntax.js';

const pieces = [
  ...'\\`*_~[]()<>{}|#&!-+=.: \n\r\t',
  '1',
  'a',
  '\n\n',
  '---',
  '1. ',
  '{{nom}}',
  '&amp;',
  '<b>',
  '](https://example.org)',
];
const values = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(''));
const places = fc.constantFrom('§', 'Avant\n§', 'Avant § après', '§\nAprès', '[Avant]§');
const squeezed = (text) => text.replace(/\s/g, '');

test('a value never turns into markup, another variable or a second line of the subject', () => {
  fc.assert(
    fc.property(places, values, (place, value) => {
      const text = place.replace('§', '{{prénom}}');
      const { subject, content } = fillTexts(
        { subject: text, content: text, format: 'MARKDOWN', smsText: null },
        { prenom: value, nom: 'Secret' },
      );
      const expected = squeezed(place.replace('§', () => value));
      expect(markdownAsHtml(content)).not.toMatch(/<(?!\/?p\b|br\b)/);
      expect([squeezed(markdownAsText(content)), squeezed(subject)]).toEqual([expected, expected]);
      expect(subject).not.toMatch(/[\r\n]/);
    }),
    { seed: 1226, numRuns: 1_000 },
  );
});
