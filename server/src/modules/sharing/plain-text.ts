import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';

/** Anyone can ask for these pages, and some Markdown takes quadratic time to parse. */
const PARSED_LENGTH = 3_000;

type Node = ReturnType<typeof fromMarkdown>['children'][number];

function blocksOf(node: Node): string[] {
  switch (node.type) {
    case 'list':
    case 'listItem':
    case 'blockquote':
      return node.children.flatMap(blocksOf);
    case 'paragraph':
      return [node.children.map((child) => (child.type === 'break' ? '\n' : toString(child))).join('')];
    default:
      return [toString(node)];
  }
}

export function shorten(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text.slice(0, length).replace(/\s+\S{0,30}$|[\uD800-\uDBFF]$/, '')}…`;
}

/** The start of a Markdown text, without its marks. HTML in it is kept as the text that was typed. */
export function paragraphsOf(markdown: string | null): string[] {
  return fromMarkdown(shorten(markdown ?? '', PARSED_LENGTH))
    .children.flatMap(blocksOf)
    .filter(Boolean);
}
