import type { Editor } from '@tiptap/core';

export function selectedText({ state: { doc, selection } }: Editor): string {
  return doc.textBetween(selection.from, selection.to, ' ');
}
