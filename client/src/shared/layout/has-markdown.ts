const INLINE_MARK = /[*_`[\\]|<\w+[:@]|&#?\w+;/;
const LINE_MARK = /^( *([#>+=~-]|\d+[.)])| {4}|\t)/m;

/** Nobody writes this, and it would overflow the parser's stack. */
const ABSURD_NESTING = /^(?:[ \t]*(?:>|(?:[*+-]|\d+[.)])[ \t])){50}/m;

/** False for a text that Markdown would leave as it is, or could not read. */
export function hasMarkdown(text: string, hasOwnMarks = false): boolean {
  return (hasOwnMarks || INLINE_MARK.test(text) || LINE_MARK.test(text)) && !ABSURD_NESTING.test(text);
}
