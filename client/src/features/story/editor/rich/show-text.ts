import type { Node } from '@tiptap/pm/model';
import type { EditorState, Transaction } from '@tiptap/pm/state';
import { listEdits } from '../list-edits';
import { readMarkdown } from '../markdown/read-markdown';
import { writeMarkdown } from '../markdown/write-markdown';

function writtenBlocks(doc: Node): { node: Node; text: string; start: number; end: number }[] {
  const blocks: ReturnType<typeof writtenBlocks> = [];
  doc.forEach((node, start) => {
    const text = writeMarkdown(doc.type.create(null, node));
    if (text) blocks.push({ node, text, start, end: start + node.nodeSize });
  });
  return blocks;
}

/** Replaces only the blocks that differ, so that another writer's edit does not move the caret of who is typing. */
export function showText({ doc, schema, tr }: EditorState, text: string): Transaction {
  const next = schema.nodeFromJSON(readMarkdown(text));
  const [before, after] = [writtenBlocks(doc), writtenBlocks(next)];
  if (before.length === 0 || after.length === 0) return tr.replaceWith(0, doc.content.size, next.content);
  const edits = listEdits(
    before.map((block) => block.text),
    after.map((block) => block.text),
  );
  for (const { from, to, at, added } of edits.reverse()) {
    const end = before[to - 1]?.end ?? 0;
    const nodes = after.slice(at, at + added.length).map(({ node }) => node);
    tr.replaceWith(Math.min(before[from]?.start ?? end, end), end, nodes);
  }
  return tr;
}
