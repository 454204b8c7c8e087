import { fold, typeset } from '../../../../kernel/french.js';
import { escapeMarkdown } from '../../../story/index.js';

// The templates' language:
//   <stake>         a noun phrase, contracted with the « de », « à » or « que » before it
//   <figure:il|elle> the form for that phrase's gender
//   <A>             a mention of the character in role A
//   {e}, {il@A}     a mark, by its short name or with its three forms
//   [[ … ]]         left out when it names a role that nobody holds

export interface Person {
  id: string;
  name: string;
}

/** `near` is a place of the team's, which may not be one that people stand « dans ». */
export type Slot = string | Person | { near: string };
export type Slots = Record<string, Slot | undefined>;

const SHORT_MARKS: Record<string, string> = {
  e: '|e|·e',
  ne: '|ne|·ne',
  le: '|le|·le',
  er: 'er|ère|er·ère',
  eur: 'eur|euse|eur·euse',
  teur: 'teur|trice|teur·ice',
  eux: 'eux|euse|eux·se',
  if: 'if|ive|if·ve',
  il: 'il|elle|iel',
  Il: 'Il|Elle|Iel',
  lui: 'lui|elle|iel',
};

const MARK = /\{([^{}@]*)(?:@([A-L]))?\}/g;
const SLOT = /(?:(?<![\p{L}-])([Dd]e|[àÀ]|[Qq]ue|[Dd]ans) )?<(\w+)(?::([^|>]*)\|([^>]*))?>/gu;
const OPTIONAL = /\[\[(.*?)\]\]/gs;
const ROLE = /[<@]([A-L])[>}]/g;
const SENTENCE_START = /(?:^|[.!?](?:\*\*)? |\n|^- |\n- )$/;

export function capitalize(text: string): string {
  if (text.startsWith('{'))
    return text.replace(/^\{[^}]*\}/, (mark) => mark.replace(/(?<=[{|])\p{L}/gu, capitalize));
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** « de » and « le guet » make « du guet ». */
export function contract(word: string, phrase: string): string {
  const lower = word.toLowerCase();
  const [, article, rest] = /^(les?) (.*)$/s.exec(phrase) ?? [];
  let joined = `${lower} ${phrase}`;
  if (article && lower === 'de') joined = `${article === 'le' ? 'du' : 'des'} ${rest ?? ''}`;
  else if (article && lower === 'à') joined = `${article === 'le' ? 'au' : 'aux'} ${rest ?? ''}`;
  else if (['de', 'que'].includes(lower) && /^(?!onze)[aeiou]/.test(fold(phrase)))
    joined = `${lower.slice(0, -1)}’${phrase}`;
  return word === lower ? joined : capitalize(joined);
}

/** A row's name inside a sentence: « les Veilleurs », or else « la faction « Corbeaux » ». */
export function phraseOf(name: string, noun: string): string {
  const safe = escapeMarkdown(name);
  if (/^(?:les? |la |l['’])/i.test(name)) return safe.replace(/^\p{L}+/u, (article) => article.toLowerCase());
  return `${noun} ${typeset('« ')}${safe}${typeset(' »')}`;
}

function expandMarks(template: string, slots: Slots): string {
  return template.replace(MARK, (_mark, inside: string, role?: string) => {
    const forms = SHORT_MARKS[inside] ?? inside;
    if (!role) return `{${forms}}`;
    const holder = slots[role];
    // An extra played by the team has no row to agree with.
    return typeof holder === 'object' && 'id' in holder
      ? `{${forms}@${holder.id}}`
      : (forms.split('|')[0] ?? '');
  });
}

function wordsOf(slot: Slot, word: string | undefined): string {
  if (typeof slot === 'string') return word ? contract(word, slot) : slot;
  if ('id' in slot) return `${word ? `${word} ` : ''}@[${escapeMarkdown(slot.name)}](${slot.id})`;
  if (word?.toLowerCase() !== 'dans') return wordsOf(slot.near, word);
  return `${word.charAt(0)}u côté ${contract('de', slot.near)}`;
}

/** The slots' values go in as they are: escape what a user wrote. One that was named already takes its `short` form. */
export function fill(
  template: string,
  slots: Slots = {},
  short: Partial<Record<string, string>> = {},
): string {
  const kept = template.replace(OPTIONAL, (_all, inside: string) =>
    [...inside.matchAll(ROLE)].every(([, role = '']) => slots[role]) ? inside : '',
  );
  const text = expandMarks(typeset(kept.trim()), slots);
  return text.replace(SLOT, (...match: unknown[]) => {
    const [, word, name = '', masculine, feminine] = match as (string | undefined)[];
    const [full, before] = [slots[name], text.slice(0, match[5] as number)];
    if (full === undefined) throw new Error(`No value for <${name}> in: ${template}`);
    const isNamed =
      typeof full === 'string' && (before.includes(`<${name}>`) || before.includes(full.slice('le'.length)));
    const slot = isNamed ? (short[name] ?? full) : full;
    const isFeminine = typeof slot === 'string' && /^(?:la|une) /.test(slot);
    const words =
      masculine === undefined
        ? wordsOf(slot, word)
        : `${word ? `${word} ` : ''}${isFeminine ? (feminine ?? '') : masculine}`;
    return SENTENCE_START.test(before) ? capitalize(words) : words;
  });
}

const signatures = new Map<string, string>();

/** The longest run of a template that every filling of it holds, by which it is recognised later. */
export function signatureOf(template: string): string {
  let signature = signatures.get(template);
  if (signature === undefined) {
    const runs = typeset(template)
      .replace(OPTIONAL, '\n')
      .replace(SLOT, '\n')
      .replace(MARK, '\n')
      .split('\n');
    signature = runs.reduce((longest, run) => (run.length > longest.length ? run : longest)).trim();
    signatures.set(template, signature);
  }
  return signature;
}

export function isFrom(text: string | null | undefined, template: string): boolean {
  return text?.includes(signatureOf(template)) ?? false;
}

type Piece = string | false | null | undefined;

export function sentences(...pieces: Piece[]): string {
  return pieces.filter(Boolean).join(' ');
}

export function paragraphs(...pieces: Piece[]): string {
  return pieces.filter(Boolean).join('\n\n');
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}
