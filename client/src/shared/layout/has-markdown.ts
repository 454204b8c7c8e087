const INLINE_MARK = /[*_`[\\]|<\w+[:@]|&#?\w+;/;
const LINE_MARK = /^( *([#>+=~-]|\d+[.)])| {4}|\t)/m;

/** False only for a text that Markdown would leave as it is. */
export function hasMarkdown(text: string): boolean {
  return INLINE_MARK.test(text) || LINE_MARK.test(text);
}
