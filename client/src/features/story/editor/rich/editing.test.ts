import { expect, it } from '@jest/globals';
import { Editor } from '@tiptap/core';
import { readMarkdown } from '../markdown/read-markdown';
import { writeMarkdown } from '../markdown/write-markdown';
import { EXTENSIONS } from './extensions';
import { showText } from './show-text';

const open = (text: string): Editor => new Editor({ extensions: EXTENSIONS, content: readMarkdown(text) });

function type({ view }: Editor, text: string): void {
  for (const letter of text) {
    const { from, to } = view.state.selection;
    const insert = () => view.state.tr.insertText(letter);
    if (!view.someProp('handleTextInput', (handle) => handle(view, from, to, letter, insert)))
      view.dispatch(insert());
  }
}

it.each([
  ['2 * 3 * 4', '2 \\* 3 \\* 4'],
  ['2 ** 3 ** 4', '2 \\*\\* 3 \\*\\* 4'],
  ['a _ b _ c', 'a \\_ b \\_ c'],
  ['à *mi voix* et **fort** ou _y_', 'à *mi voix* et **fort** ou *y*'],
])('stores the typed %s as %s', (typed, stored) => {
  const editor = open('');
  type(editor, typed);
  expect(writeMarkdown(editor.state.doc)).toBe(stored);
});

it('keeps the caret, and the space just typed, when another writer edits around them', () => {
  const editor = open('Un\n\nDeux\n\nTrois');
  editor.commands.setTextSelection(9);
  type(editor, ' ');
  editor.view.dispatch(showText(editor.state, 'Zéro\n\nUn seul\n\nDeux\n\nQuatre'));
  type(editor, 'fois');
  expect(writeMarkdown(editor.state.doc)).toBe('Zéro\n\nUn seul\n\nDeux fois\n\nQuatre');
});
