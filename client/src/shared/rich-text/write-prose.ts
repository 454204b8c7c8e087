import type { Node } from '@tiptap/pm/model';
import type { BlockContent, Heading, ListItem } from 'mdast';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import { writeInline } from './write-inline';

const STYLE: Options = { bullet: '-', rule: '-', resourceLink: true };

function writeBlocks(parent: Node): BlockContent[] {
  return parent.children.flatMap((node): BlockContent[] => {
    const { name } = node.type;
    if (name === 'horizontalRule') return [{ type: 'thematicBreak' }];
    if (name === 'blockquote') return [{ type: 'blockquote', children: writeBlocks(node) }];
    if (node.isTextblock) {
      const children = writeInline(node, name === 'heading' ? ' ' : '\n');
      if (children.length === 0) return [];
      const depth = node.attrs.level as Heading['depth'];
      return [name === 'heading' ? { type: 'heading', depth, children } : { type: 'paragraph', children }];
    }
    const children = node.children
      .map((item): ListItem => ({ type: 'listItem', spread: false, children: writeBlocks(item) }))
      .filter((item) => item.children.length > 0);
    const start = node.attrs.start as number | undefined;
    return children.length > 0
      ? [{ type: 'list', ordered: name === 'orderedList', start, spread: false, children }]
      : [];
  });
}

/** `handlers` write the nodes that Markdown does not know. */
export function writeProse(doc: Node, handlers: Options['handlers'] = {}): string {
  return toMarkdown({ type: 'root', children: writeBlocks(doc) }, { ...STYLE, handlers }).trimEnd();
}
