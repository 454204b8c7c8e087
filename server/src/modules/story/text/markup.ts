// What the story adds to Markdown: `@[Name](id)`, `{il|elle|iel}`, `{il|elle|iel@id}` and `![text](picture:id)`.

const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';

/** The name is bounded, or a text of nothing but `@[` would take minutes. */
export const MENTION = new RegExp(String.raw`@\[((?:\\.|[^\]\\\n]){0,400})\]\((${ID})\)`, 'g');
const BRACES = /(?<!\\)\{([^{}\n]*)\}/g;
const MARK_TARGET = new RegExp(`@(${ID})$`);
const PICTURE = new RegExp(String.raw`\]\(picture:(${ID})`, 'g');

export const ANY_ID = new RegExp(ID, 'g');

export type Form = 0 | 1 | 2;

/** How one reader gets a text. */
export interface Reading {
  /** `label` is the name as it was written, already in Markdown. */
  mention(characterId: string, label: string): string;
  /** Null asks for the character that the text is about. */
  form(characterId: string | null): Form;
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_~[\]<>{}|#&]/g, '\\$&');
}

function readMark(inside: string): { forms: string[]; targetId: string | null } {
  return {
    forms: inside.replace(MARK_TARGET, '').split('|'),
    targetId: MARK_TARGET.exec(inside)?.[1] ?? null,
  };
}

/** A broken mark is left as it is, for `findBrokenMark`. */
export function resolveMarkup(text: string, reading: Reading): string {
  return text
    .replace(BRACES, (mark, inside: string) => {
      const { forms, targetId } = readMark(inside);
      return forms.length === 3 ? (forms[reading.form(targetId)] ?? '') : mark;
    })
    .replace(MENTION, (_mention, label: string, id: string) => reading.mention(id, label));
}

const EXCERPT_LENGTH = 40;

function brokenMarkOfLine(line: string): string | undefined {
  for (const [mark, inside = ''] of line.matchAll(BRACES))
    if (![1, 3].includes(inside.split('|').length)) return mark.slice(0, EXCERPT_LENGTH);
  const rest = line.replace(BRACES, '');
  const [opening, closing] = [rest.indexOf('{'), rest.lastIndexOf('}')];
  if (opening >= 0 && rest.includes('|', opening)) return rest.slice(opening, opening + EXCERPT_LENGTH);
  if (closing >= 0 && rest.lastIndexOf('|', closing) >= 0)
    return rest.slice(Math.max(0, closing + 1 - EXCERPT_LENGTH), closing + 1);
  return undefined;
}

/** The first mark that lacks a brace, or does not hold three forms. */
export function findBrokenMark(text: string): string | undefined {
  if (!text.includes('|')) return undefined;
  return text.replace(/\\./g, '').split('\n').map(brokenMarkOfLine).find(Boolean);
}

/** Those that it mentions or agrees with. */
export function charactersIn(text: string): string[] {
  const mentioned = [...text.matchAll(MENTION)].flatMap(([, , id]) => id ?? []);
  const agreed = [...text.matchAll(BRACES)].flatMap(([, inside = '']) => readMark(inside).targetId ?? []);
  return [...new Set([...mentioned, ...agreed])];
}

export function picturesIn(text: string): string[] {
  return [...text.matchAll(PICTURE)].flatMap(([, id]) => id ?? []);
}
