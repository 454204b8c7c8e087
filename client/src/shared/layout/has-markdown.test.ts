import { expect, test } from '@jest/globals';
import { hasMarkdown } from './has-markdown';

test.each([
  '**gras**',
  '_penché_',
  '[lien](https://example.org)',
  '<https://example.org>',
  'a\n## titre',
  'a\n- liste',
  '1. étape',
  '> cité',
])('%j needs the parser', (text) => {
  expect(hasMarkdown(text)).toBe(true);
});

test('ordinary prose does not', () => {
  expect(hasMarkdown('Hiver 1788. Un week-end (ou deux) !\n\nCapes & épées, 3 < 4.')).toBe(false);
});

test.each(['- ', '>', '1. '])('a text that nests %j without end is shown as typed', (mark) => {
  expect(hasMarkdown(`${mark.repeat(1_000)}a`)).toBe(false);
});
