import type { Node, Nodes, Parent, PhrasingContent } from 'mdast';
import { CHARACTER_ID, findMarks, PICTURE_ADDRESS, type Agreement } from './syntax';

export type StoryNode = Node &
  (
    | { type: 'mention'; id: string; name: string }
    | ({ type: 'agreement' } & Agreement)
    | { type: 'picture'; id: string; alt: string }
  );

declare module 'mdast' {
  interface PhrasingContentMap {
    story: StoryNode;
  }
  interface RootContentMap {
    story: StoryNode;
  }
}

/** A story has no code, HTML or footnotes: what looks like them, such as an indented line, is prose. */
export const PROSE_ONLY = {
  disable: { null: ['codeFenced', 'codeIndented', 'codeText', 'definition', 'htmlFlow', 'htmlText'] },
};

function textOf(node: Nodes): string {
  if ('children' in node) return node.children.map(textOf).join('');
  return 'value' in node ? node.value : '';
}

function splitMarks(text: string): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  let done = 0;
  for (const { from, to, ...agreement } of findMarks(text)) {
    nodes.push({ type: 'text', value: text.slice(done, from) }, { type: 'agreement', ...agreement });
    done = to;
  }
  return [...nodes, { type: 'text', value: text.slice(done) }];
}

// To Markdown, a mention is an at sign and then a link.
function isMention(before: Nodes | undefined, node: Nodes | undefined): boolean {
  return (
    before?.type === 'text' &&
    before.value.endsWith('@') &&
    node?.type === 'link' &&
    CHARACTER_ID.test(node.url)
  );
}

/** Gives mentions, agreement marks and pictures their own nodes, in place. */
export function findStoryNodes(parent: Parent): void {
  parent.children = parent.children.flatMap((node, index, siblings): Parent['children'] => {
    if (node.type === 'text')
      return splitMarks(isMention(node, siblings[index + 1]) ? node.value.slice(0, -1) : node.value);
    if (node.type === 'link' && isMention(siblings[index - 1], node))
      return [{ type: 'mention', id: node.url, name: textOf(node) }];
    if (node.type === 'image') {
      const id = PICTURE_ADDRESS.exec(node.url)?.[1];
      const alt = node.alt ?? '';
      return [id ? { type: 'picture', id, alt } : { type: 'text', value: alt }];
    }
    if ('children' in node) findStoryNodes(node);
    return [node];
  });
}
