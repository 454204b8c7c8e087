import type { Node } from '@tiptap/pm/model';
import type { Options } from 'mdast-util-to-markdown';
import { writeProse } from '../../../../shared/rich-text/write-prose';
import type { StoryNode } from '../../../../shared/story-text/story-tree';
import { writeMark, writeMention } from '../../../../shared/story-text/syntax';

const escape = (text: string): string => text.replace(/[\\*_`[\]<]/g, '\\$&');

function writeStoryNode(node: StoryNode): string {
  if (node.type === 'mention') return writeMention(node.id, node.name);
  if (node.type === 'picture') return `![${node.alt.replace(/[[\]\\\n]/g, '')}](picture:${node.id})`;
  return writeMark({ ...node, forms: node.forms.map(escape) });
}

const HANDLERS = {
  mention: writeStoryNode,
  agreement: writeStoryNode,
  picture: writeStoryNode,
} as Options['handlers'];

export function writeMarkdown(doc: Node): string {
  return writeProse(doc, HANDLERS);
}
