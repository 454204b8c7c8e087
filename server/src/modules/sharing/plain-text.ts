import MarkdownIt from 'markdown-it';
import { textOfInline } from '../../kernel/markdown.js';

const PARSED_LENGTH = 3_000;

// Anyone can ask for these pages. This parser bounds nesting, so no text makes it slow.
const parser = new MarkdownIt('commonmark', { html: false });

export function shorten(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text.slice(0, length).replace(/\s+\S{0,30}$|[\uD800-\uDBFF]$/, '')}…`;
}

/** The start of a Markdown text, without its marks. HTML in it is kept as the text that was typed. */
export function paragraphsOf(markdown: string | null, { showsAddresses = false } = {}): string[] {
  return parser
    .parse(shorten(markdown ?? '', PARSED_LENGTH), {})
    .map(({ children, content }) => (children ? textOfInline(children, showsAddresses) : content).trim())
    .filter(Boolean);
}
