import MarkdownIt, { type Token } from 'markdown-it';
import { textOfInline } from '../../kernel/markdown.js';
import { ACCENT } from './layout.js';

// No image: it would tell its host who opened the mail.
const parser = new MarkdownIt('commonmark', { html: false, breaks: true }).disable(['image', 'code']);
parser.validateLink = (url) => /^(https?:\/\/|mailto:|tel:)/i.test(url);

const STYLES: Record<string, string> = {
  paragraph_open: 'margin:0 0 16px',
  heading_open: `margin:24px 0 8px;color:${ACCENT};font-size:19px`,
  bullet_list_open: 'margin:0 0 16px;padding-left:24px',
  ordered_list_open: 'margin:0 0 16px;padding-left:24px',
  blockquote_open: 'margin:0 0 16px;padding-left:16px;border-left:3px solid #c9a24b;font-style:italic',
  link_open: `color:${ACCENT}`,
};

function applyStyles(tokens: Token[]): void {
  for (const token of tokens) {
    const style = STYLES[token.type];
    if (style) token.attrSet('style', style);
    applyStyles(token.children ?? []);
  }
}

export function markdownAsHtml(markdown: string): string {
  const tokens = parser.parse(markdown, {});
  applyStyles(tokens);
  return parser.renderer.render(tokens, parser.options, {});
}

export function markdownAsText(markdown: string): string {
  let text = '';
  let bullet = '';
  let listDepth = 0;
  for (const { type, nesting, info, children, content } of parser.parse(markdown, {})) {
    if (/_list_(open|close)$/.test(type)) {
      listDepth += nesting;
      if (listDepth === 0) text += '\n';
    } else if (type === 'list_item_open') bullet = `${'  '.repeat(listDepth - 1)}${info ? `${info}.` : '-'} `;
    else if (content) {
      text += `${bullet}${children ? textOfInline(children, true) : content}${listDepth > 0 ? '\n' : '\n\n'}`;
      bullet = '';
    }
  }
  return text.trimEnd();
}
