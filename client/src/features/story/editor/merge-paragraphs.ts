import { listEdits } from './list-edits';

const BREAK = '\n\n';

const paragraphsOf = (text: string): string[] => (text.trim() === '' ? [] : text.trim().split(BREAK));

/** Applies both edits of `base`. Undefined when they touch the same paragraph, or write at the same place. */
export function mergeParagraphs(base: string, mine: string, theirs: string): string | undefined {
  const paragraphs = paragraphsOf(base);
  const edits = [mine, theirs]
    .flatMap((text) => listEdits(paragraphs, paragraphsOf(text)))
    .sort((one, other) => other.from - one.from || other.to - one.to);
  for (const [index, { from, to, added }] of edits.entries()) {
    const below = edits[index - 1];
    if (below?.from === from && below.to === to) {
      if (below.added.join(BREAK) !== added.join(BREAK)) return undefined;
    } else if (below && to > below.from) return undefined;
    else paragraphs.splice(from, to - from, ...added);
  }
  return paragraphs.join(BREAK);
}

/** The paragraphs that two versions share come once. Where they differ, theirs come first and then mine. */
export function keepBoth(mine: string, theirs: string): string {
  const paragraphs = paragraphsOf(theirs);
  for (const { to, added } of listEdits(paragraphs, paragraphsOf(mine)).reverse())
    paragraphs.splice(to, 0, ...added);
  return paragraphs.join(BREAK);
}
