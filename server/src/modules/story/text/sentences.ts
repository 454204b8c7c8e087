/** The sentences of a resolved text, without its formatting. A line break ends one. */
export function sentencesOf(markdown: string): string[] {
  return markdown
    .replace(/\]\([^()\s]*\)/g, '')
    .replace(/^[ \t]*(?:[#>-]+|\d+\.) /gm, '')
    .replace(/\\(.)|!?\[|[*_`~]/g, '$1')
    .split(/\n|(?<=[.!?…]) (?!»)/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}
