import type { Node } from '@tiptap/pm/model';
import type { BlockContent, Heading, ListItem } from 'mdast';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import type { StoryNode } from '../../../../shared/story-text/story-tree';
import { writeMark, writeMention } from '../../../../shared/story-text/syntax';
import { writeInline } from './write-inline';

const escape = (text: string): string => text.replace(/[\\*_`[\]<]/g, '\\$&');

function writeStoryNode(node: StoryNode): string {
  if (node.type === 'mention') return writeMention(node.id, node.name);
  if (node.type === 'picture') return `![${node.alt.replace(/[[\]\\\n]/g, '')}](picture:${node.id})`;
  return writeMark({ ...node, forms: node.forms.map(escape) });
}

const STYLE = {
  bullet: '-',
  rule: '-',
  resourceLink: true,
  handlers: { mention: writeStoryNode, agreement: writeStoryNode, picture: writeStoryNode },
} as Options;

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

export function writeMarkdown(doc: Node): string {
  return toMarkdown({ type: 'root', children: writeBlocks(doc) }, STYLE).trimEnd();
}
