import type { JSONContent } from '@tiptap/core';
import type { Root, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { hasMarkdown } from '../layout/has-markdown';
import { PROSE_ONLY } from '../story-text/story-tree';

type Marks = NonNullable<JSONContent['marks']>;

function readLines(text: string, marks: Marks): JSONContent[] {
  return text
    .split(/(\r?\n)/)
    .filter(Boolean)
    .map((line) => (line.endsWith('\n') ? { type: 'hardBreak' } : { type: 'text', text: line, marks }));
}

function readInline(nodes: RootContent[], marks: Marks = []): JSONContent[] {
  const adding = (mark: Marks[number]): Marks => [...marks.filter(({ type }) => type !== mark.type), mark];
  return nodes.flatMap((node): JSONContent[] => {
    if (node.type === 'text') return readLines(node.value, marks);
    if (node.type === 'break') return [{ type: 'hardBreak' }];
    if (node.type === 'image') return readLines(node.alt ?? '', marks);
    if (node.type === 'strong') return readInline(node.children, adding({ type: 'bold' }));
    if (node.type === 'emphasis') return readInline(node.children, adding({ type: 'italic' }));
    if (node.type === 'link')
      return readInline(node.children, adding({ type: 'link', attrs: { href: node.url } }));
    // Mentions, marks and pictures have the same names and attributes on both sides.
    const { type, ...attrs } = node;
    return [{ type, attrs, marks }];
  });
}

function readBlocks(nodes: RootContent[]): JSONContent[] {
  const blocks = nodes.map((node): JSONContent => {
    if (node.type === 'paragraph') return { type: 'paragraph', content: readInline(node.children) };
    if (node.type === 'heading')
      return { type: 'heading', attrs: { level: node.depth }, content: readInline(node.children) };
    if (node.type === 'blockquote') return { type: 'blockquote', content: readBlocks(node.children) };
    if (node.type !== 'list') return { type: 'horizontalRule' };
    const content = node.children.map((item) => {
      const inside = readBlocks(item.children);
      // The editor's list items open with a paragraph.
      return {
        type: 'listItem',
        content: inside[0]?.type === 'paragraph' ? inside : [{ type: 'paragraph' }, ...inside],
      };
    });
    return node.ordered
      ? { type: 'orderedList', attrs: { start: node.start }, content }
      : { type: 'bulletList', content };
  });
  return blocks.length > 0 ? blocks : [{ type: 'paragraph' }];
}

/** Reads with the parser that shows the texts, so that the editor and the page never disagree. */
export function readProse(text: string, findOwnNodes?: (tree: Root) => void): JSONContent {
  if (!hasMarkdown(text, true))
    return { type: 'doc', content: [{ type: 'paragraph', content: readLines(text, []) }] };
  const tree = fromMarkdown(text, { extensions: [PROSE_ONLY] });
  findOwnNodes?.(tree);
  return { type: 'doc', content: readBlocks(tree.children) };
}
