/** `0 place`, `1 place`, `2 places`: French takes the plural from two. */
export function count(quantity: number, singular: string, plural = `${singular}s`): string {
  return `${quantity.toLocaleString('fr-FR')}\u00a0${quantity < 2 ? singular : plural}`;
}

export function quote(text: string): string {
  return `«\u00a0${text}\u00a0»`;
}

export function shorten(text: string): string {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

export function capitalize(text: string): string {
  return text.replace(/^./, (initial) => initial.toUpperCase());
}

export function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .replaceAll('’', "'");
}

/** True when the text holds each word of the search, whatever the case and accents. */
export function matchesSearch(text: string, search: string): boolean {
  const folded = fold(text);
  return fold(search)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

const conjunction = new Intl.ListFormat('fr');
const disjunction = new Intl.ListFormat('fr', { type: 'disjunction' });

/** `a, b et c`. */
export function listOf(items: string[]): string {
  return conjunction.format(items);
}

/** `a, b ou c`. */
export function eitherOf(items: string[]): string {
  return disjunction.format(items);
}

/** For a sort: « Élise » before « Zoé », and « Garde 2 » before « Garde 10 ». */
export const { compare: alphabetically } = new Intl.Collator('fr', { numeric: true });
