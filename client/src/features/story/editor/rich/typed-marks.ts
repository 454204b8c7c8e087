import { Extension } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Plugin, type EditorState, type Transaction } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { findMarks } from '../../../../shared/story-text/syntax';
import { findBrokenMarks, type BrokenMark } from '../markdown/broken-marks';

/** Each leaf counts for one character, so that offsets are positions. */
const leafText = (leaf: Node): string => (leaf.type.name === 'hardBreak' ? '\n' : '…');

export function brokenMarksIn(doc: Node): (BrokenMark & { excerpt: string })[] {
  const found: ReturnType<typeof brokenMarksIn> = [];
  doc.descendants((block, position) => {
    if (!block.isTextblock) return true;
    const text = block.textBetween(0, block.content.size, '', leafText);
    for (const { from, to, cause } of findBrokenMarks(text))
      found.push({ from: position + 1 + from, to: position + 1 + to, cause, excerpt: text.slice(from, to) });
    return false;
  });
  return found;
}

function sealMarks({ doc, schema, selection, tr }: EditorState): Transaction | null {
  doc.descendants(({ text = '', marks }, position) => {
    for (const { from, to, ...agreement } of findMarks(text)) {
      const [start, end] = [position + from, position + to];
      // Whoever is mending one from the inside has not finished.
      if (selection.head > start && selection.head < end) continue;
      tr.replaceWith(
        tr.mapping.map(start),
        tr.mapping.map(end),
        schema.node('agreement', agreement, [], marks),
      );
    }
  });
  return tr.docChanged ? tr : null;
}

/** Turns `{il|elle|iel}` into a mark, however it came, and underlines the broken ones. */
export const TypedMarks = Extension.create({
  name: 'typedMarks',
  addProseMirrorPlugins: () => [
    new Plugin({
      appendTransaction: (transactions, _, state) =>
        // Undoing gives the typed text back.
        transactions.some((change) => change.docChanged && !change.getMeta('history$'))
          ? sealMarks(state)
          : null,
      props: {
        decorations: ({ doc }) =>
          DecorationSet.create(
            doc,
            brokenMarksIn(doc).map(({ from, to }) => Decoration.inline(from, to, { class: 'broken-mark' })),
          ),
      },
    }),
  ],
});
