import MarkdownIt, { type Token } from 'markdown-it';

const PARSED_LENGTH = 3_000;

// Anyone can ask for these pages. This parser bounds nesting, so no text makes it slow.
const parser = new MarkdownIt('commonmark', { html: false });

function textOf(tokens: Token[], showsAddresses: boolean): string {
  let text = '';
  let address = '';
  for (const token of tokens) {
    if (token.type === 'link_open') address = token.info === 'auto' ? '' : String(token.attrGet('href'));
    else if (token.type === 'link_close') text += showsAddresses && address ? ` (${address})` : '';
    else text += token.type.endsWith('break') ? '\n' : token.content;
  }
  return text;
}

export function shorten(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text.slice(0, length).replace(/\s+\S{0,30}$|[\uD800-\uDBFF]$/, '')}…`;
}

/** The start of a Markdown text, without its marks. HTML in it is kept as the text that was typed. */
export function paragraphsOf(markdown: string | null, { showsAddresses = false } = {}): string[] {
  return parser
    .parse(shorten(markdown ?? '', PARSED_LENGTH), {})
    .map(({ children, content }) => (children ? textOf(children, showsAddresses) : content).trim())
    .filter(Boolean);
}
