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
