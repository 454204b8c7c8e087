const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const FORM = '([^{}|\\n]*?)';
const MARK = new RegExp(`\\{${FORM}\\|${FORM}\\|${FORM}(?:@(${ID}))?\\}`, 'g');
const MENTION = new RegExp(`@\\[([^\\]\\n]*)\\]\\((${ID})\\)`, 'g');

export const CHARACTER_ID = new RegExp(`^${ID}$`);
export const PICTURE_ADDRESS = new RegExp(`^picture:(${ID})$`);

export interface Agreement {
  /** Masculine, feminine, neutral. */
  forms: string[];
  /** Null for the character whose text it is. */
  characterId: string | null;
}

export function findMarks(text: string): (Agreement & { from: number; to: number })[] {
  return [...text.matchAll(MARK)].map((match) => ({
    forms: match.slice(1, 4),
    characterId: match[4] ?? null,
    from: match.index,
    to: match.index + match[0].length,
  }));
}

export function writeMark({ forms, characterId }: Agreement): string {
  return `{${forms.join('|')}${characterId ? `@${characterId}` : ''}}`;
}

export function writeMention(id: string, name: string): string {
  return `@[${name.replace(/[[\]\\*_`<>{}|]/g, '')}](${id})`;
}

/** The source without its ids, which mean nothing to a reader. */
export function withoutIds(text: string): string {
  return text
    .replace(MENTION, '@$1')
    .replace(MARK, '{$1|$2|$3}')
    .replace(/!\[([^\]\n]*)\]\(picture:[\w-]+\)/g, (_, alt: string) => `[Image${alt && `\u00a0: ${alt}`}]`);
}
