import { setImmediate as letOthersRun } from 'node:timers/promises';
import MarkdownIt, { type Token } from 'markdown-it';
import { setInline } from './markdown-inline.js';
import { barred, INDENT, marked, ornament } from './ornaments.js';
import { type Column, inset, MEASURE, type Style, STYLES } from './page.js';
import { setText } from './paragraph.js';
import type { Press } from './pictures.js';
import { keptWithNext, type Row, spaced, withFirst } from './rows.js';

/** Past this depth the parser drops the rest of the text without a word. */
const DEEPEST = 100;

const parser = new MarkdownIt('commonmark', { html: false, maxNesting: DEEPEST }).enable('strikethrough');

export const PARAGRAPH_SPACE = 6;

interface Node {
  token: Token;
  children: Node[];
}

function treeOf(tokens: Token[]): Node[] {
  const roots: Node[] = [];
  const open: Node[] = [];
  for (const token of tokens) {
    if (token.nesting === -1) {
      open.pop();
    } else {
      const node = { token, children: [] };
      (open.at(-1)?.children ?? roots).push(node);
      if (token.nesting === 1) open.push(node);
    }
  }
  return roots;
}

async function setList(
  press: Press,
  { token, children }: Node,
  style: Style,
  column: Column,
): Promise<Row[]> {
  const start = Number(token.attrGet('start') ?? 1);
  const items: Row[][] = [];
  for (const item of children) {
    const rows = await setNodes(press, item.children, style, inset(column, INDENT));
    const marker = token.tag === 'ol' ? `${start + items.length}.` : '•';
    items.push(spaced(marked(press.doc, rows, marker, column), 2));
  }
  return spaced(items.flat(), 3, token.level === 0 ? PARAGRAPH_SPACE : 0);
}

async function setNode(press: Press, node: Node, style: Style, column: Column): Promise<Row[]> {
  const { token, children } = node;
  switch (token.type) {
    case 'inline':
      return setInline(press, token.children ?? [], style, column);
    case 'paragraph_open': {
      const rows = await setNodes(press, children, style, column);
      // A picture asks for more.
      return withFirst(rows, { spaceBefore: rows[0]?.spaceBefore ?? PARAGRAPH_SPACE });
    }
    case 'heading_open': {
      const heading = token.tag <= 'h2' ? STYLES.heading : STYLES.subheading;
      return keptWithNext(spaced(await setNodes(press, children, heading, column), 13));
    }
    case 'bullet_list_open':
    case 'ordered_list_open':
      return setList(press, node, { ...style, align: 'left' }, column);
    case 'blockquote_open': {
      const rows = await setNodes(
        press,
        children,
        STYLES.epigraph,
        inset(column, INDENT, token.level ? 0 : INDENT),
      );
      return spaced(barred(press.doc, rows, column), 9, 9);
    }
    case 'hr':
      return [ornament(press.doc, column)];
    default:
      return spaced(setText(press.doc, token.content, { ...style, align: 'left' }, column), PARAGRAPH_SPACE);
  }
}

async function setNodes(press: Press, nodes: Node[], style: Style, column: Column): Promise<Row[]> {
  const parts: Row[][] = [];
  for (const node of nodes) {
    parts.push(await setNode(press, node, style, column));
    if (node.token.type === 'inline') await letOthersRun();
  }
  return parts.flat();
}

/** HTML in it prints as the text that was typed, and a single line break is kept. */
export function setMarkdown(press: Press, markdown: string, style: Style, column = MEASURE): Promise<Row[]> {
  const tokens = parser.parse(markdown, {});
  if (tokens.some(({ level }) => level >= DEEPEST - 1))
    return Promise.resolve(setText(press.doc, markdown, { ...style, align: 'left' }, column));
  return setNodes(press, treeOf(tokens), style, column);
}
