import { describe, expect, it } from '@jest/globals';
import { getSchema, type JSONContent } from '@tiptap/core';
import { EXTENSIONS } from '../rich/extensions';
import { readMarkdown } from './read-markdown';
import { writeMarkdown } from './write-markdown';

const ID = '0b9f6c1e-52d4-4a7b-8c3e-9a1d2f4e6b70';
const schema = getSchema(EXTENSIONS);

function write(content: JSONContent): string {
  const doc = schema.nodeFromJSON(content);
  doc.check();
  return writeMarkdown(doc);
}

const paragraph = (...content: JSONContent[]): JSONContent => ({
  type: 'doc',
  content: [{ type: 'paragraph', content }],
});
const text = (value: string, ...marks: string[]): JSONContent => ({
  type: 'text',
  text: value,
  marks: marks.map((type) => ({ type })),
});

describe('a text that goes through the editor', () => {
  it.each([
    '',
    'L’œuf de Łukasz coûte 3\u00a0€ & 5 < 7 > 2, «\u00a0dit-il\u00a0» à l\'aube… 100 % "vrai" !',
    'Premier vers\nDeuxième vers\n\nAutre strophe',
    'Vous êtes {né|née|né·e} ici, attendu{|e|·e} de tous.',
    `Attention !@[Irène de Valombre](${ID}) est {le|la|lae@${ID}} coupable.`,
    `**@[Irène](${ID})** et *{il|elle|iel}* **ment{|e|·e}**`,
    `{il|elle} et {il|elle|iel et né|née} et {note} et a|b`,
    `![Le phare](picture:${ID})`,
    '## Enfance\n\n### À Brest\n\n- un\n- deux\n  - trois\n\n3. trois\n4. quatre\n\n> Une lettre\n> signée\n\n---',
    '**Gras et *les deux* encore**, [un lien](https://example.org/a) et **_tout_**.',
  ])('comes back the same: %j', (source) => {
    expect(write(readMarkdown(source))).toBe(source);
  });

  it('has its mentions and marks as pieces of their own', () => {
    expect(readMarkdown(`@[Irène](${ID}) est {né|née|@${ID}}`).content?.[0]?.content).toMatchObject([
      { type: 'mention', attrs: { id: ID, name: 'Irène' } },
      { text: ' est ' },
      { type: 'agreement', attrs: { forms: ['né', 'née', ''], characterId: ID } },
    ]);
  });

  it.each([
    '- Bonjour, dit-il.',
    '1923. Une année',
    '# 1 * 2 * 3 _a_ [b](c) `d` \\',
    '<b>gras</b> &amp; <script>',
  ])('keeps as plain text what only looks like Markdown: %j', (typed) => {
    expect(readMarkdown(write(paragraph(text(typed))))).toEqual(paragraph(text(typed)));
  });

  it('reads an indented line or a tag as prose', () => {
    expect(schema.nodeFromJSON(readMarkdown('    Il pleut <fort>.')).textContent).toBe('Il pleut <fort>.');
  });

  it('moves spaces out of bold, and drops those that end a line', () => {
    const doc = paragraph(
      text('Un'),
      text(' mot ', 'bold'),
      text('ici '),
      { type: 'hardBreak' },
      text('là ', 'italic'),
    );
    expect(write(doc)).toBe('Un **mot** ici\n*là*');
  });
});
