// What the story adds to Markdown: `@[Name](id)`, `{il|elle|iel}`, `{il|elle|iel@id}` and `![text](picture:id)`.

const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';

/** The name is bounded, or a text of nothing but `@[` would take minutes. */
export const MENTION = new RegExp(String.raw`@\[((?:\\.|[^\]\\\n]){0,400})\]\((${ID})\)`, 'g');
/** An escaped character is matched only to be skipped. */
const BRACES = /\\.|\{((?:\\.|[^{}\\\n])*)\}/g;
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

interface Mark {
  forms: string[];
  targetId: string | null;
  /** Braces with neither a bar nor a target are plain text. */
  state: 'SOUND' | 'BROKEN' | 'TEXT';
}

function readMark(inside = ''): Mark {
  const targetId = MARK_TARGET.exec(inside)?.[1] ?? null;
  const forms = inside.replace(MARK_TARGET, '').split(/(?<!\\)\|/);
  if (forms.length === 1 && !targetId) return { forms, targetId, state: 'TEXT' };
  // `iel@Orme` names nobody, and would agree with the wrong character.
  const isSound = forms.length === 3 && !/@(?!\[)/.test(forms.join('|'));
  return { forms, targetId, state: isSound ? 'SOUND' : 'BROKEN' };
}

/** What becomes of each piece of markup. One that gets no answer stays as it is. */
interface Replacements {
  mention?: (characterId: string, label: string) => string | undefined;
  mark?: (forms: string[], targetId: string | null) => string | undefined;
  brokenMark?: (forms: string[]) => string;
}

export function replaceMarkup(text: string, { mention, mark, brokenMark }: Replacements): string {
  return text
    .replace(BRACES, (whole, inside?: string) => {
      const { forms, targetId, state } = readMark(inside);
      if (state === 'TEXT') return whole;
      return (state === 'SOUND' ? mark?.(forms, targetId) : brokenMark?.(forms)) ?? whole;
    })
    .replace(MENTION, (whole, label: string, id: string) => mention?.(id, label) ?? whole);
}

/** A broken mark is left as it is, for `findBrokenMark`. */
export function resolveMarkup(text: string, reading: Reading): string {
  return replaceMarkup(text, {
    mention: (id, label) => reading.mention(id, label),
    mark: (forms, targetId) => forms[reading.form(targetId)] ?? '',
  });
}

export function mentionOf(id: string, name: string): string {
  return `@[${escapeMarkdown(name)}](${id})`;
}

const EXCERPT_LENGTH = 40;

function brokenMarkOfLine(line: string): string | undefined {
  for (const [mark, inside] of line.matchAll(BRACES))
    if (readMark(inside).state === 'BROKEN') return mark.slice(0, EXCERPT_LENGTH).toWellFormed();
  const rest = line.replace(BRACES, '');
  const [opening, closing] = [rest.indexOf('{'), rest.lastIndexOf('}')];
  if (opening >= 0 && rest.includes('|', opening))
    return rest.slice(opening, opening + EXCERPT_LENGTH).toWellFormed();
  if (closing >= 0 && rest.lastIndexOf('|', closing) >= 0)
    return rest.slice(Math.max(0, closing + 1 - EXCERPT_LENGTH), closing + 1).toWellFormed();
  return undefined;
}

/** The first mark that lacks a brace, does not hold three forms, or names no character after its `@`. */
export function findBrokenMark(text: string): string | undefined {
  return /[{}]/.test(text) ? text.split('\n').map(brokenMarkOfLine).find(Boolean) : undefined;
}

/** Those that it mentions or agrees with. */
export function charactersIn(text: string): string[] {
  const mentioned = [...text.matchAll(MENTION)].flatMap(([, , id]) => id ?? []);
  const agreed = [...text.matchAll(BRACES)].flatMap(([, inside]) => readMark(inside).targetId ?? []);
  return [...new Set([...mentioned, ...agreed])];
}

export function picturesIn(text: string): string[] {
  return [...text.matchAll(PICTURE)].flatMap(([, id]) => id ?? []);
}
