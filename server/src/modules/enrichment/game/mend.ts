import { fold } from '../../../kernel/french.js';
import { findBrokenMark, type Finding, FORMS, replaceMarkup, sentencesOf } from '../../story/index.js';
import { textsOfValue } from './fields.js';
import { findingsOf } from './findings.js';
import { type Game, rowOf, withDrafts } from './game.js';
import { type Draft, linkKey, type Subject } from './rows.js';

const KINDS_WITH_TEXTS = ['CHARACTER', 'FACTION', 'RELATIONSHIP', 'INTRIGUE', 'ENTRY', 'PHASE'] as const;
/** As many as the checker compares. */
const SECRET_WORDS = 12;

/** The checker names a text by its item and a field such as `secrets.0` or `parts.<id>`. */
function locate(
  game: Game,
  [id = '', field = '']: string[],
): { subject: Subject; name: string; index: number } {
  const [name = '', detail = '0'] = field.split('.');
  if (name === 'parts')
    return { subject: { kind: 'PART', key: linkKey(id, detail) }, name: 'text', index: 0 };
  const kind = KINDS_WITH_TEXTS.find((one) => game[one].has(id));
  if (kind) return { subject: { kind, key: id }, name, index: Number(detail) };
  return {
    subject: { kind: name === 'description' ? 'EVENT' : 'UNIVERSE', key: name },
    name: 'text',
    index: 0,
  };
}

/** Keeps the first form of each. */
function withoutBrokenMarks(text: string): string {
  const mendLine = (line: string): string =>
    findBrokenMark(line) === undefined
      ? line
      : line
          .split(/(\{[^{}]*\})/)
          .map((piece, index) => (index % 2 ? piece : piece.replace(/[{}]|\|[\p{L}·’|@-]*/gu, '')))
          .join('');
  return replaceMarkup(text, { brokenMark: (forms) => forms[0] ?? '' })
    .split('\n')
    .map(mendLine)
    .join('\n');
}

function withoutSentence(game: Game, text: string, sentence: string): string {
  const words = ` ${fold(sentence).split(' ', SECRET_WORDS).join(' ')} `;
  const reading = (piece: string, form: number): string =>
    replaceMarkup(piece, {
      mention: (id, label) => game.CHARACTER.get(id)?.name ?? label,
      mark: (forms, id) => forms[id ? FORMS[game.CHARACTER.get(id)?.gender ?? 'OPEN'] : form],
    });
  const holdsIt = (piece: string): boolean =>
    [0, 1, 2].some((form) => ` ${fold(sentencesOf(reading(piece, form)).join(' '))} `.includes(words));
  return text
    .split(/(?<=\n|[.!?…] (?!»))/)
    .map((piece) => (holdsIt(piece) ? (piece.endsWith('\n') ? '\n' : '') : piece))
    .join('');
}

function mendText(game: Game, text: string, { kind, about: [, , fault = ''] }: Finding): string {
  if (kind === 'BROKEN_MARK') return withoutBrokenMarks(text);
  if (kind === 'REPEATED_SECRET') return withoutSentence(game, text, fault);
  return replaceMarkup(text, {
    mention: (id, label) => (id !== fault ? undefined : kind === 'HIDDEN_MENTION' ? 'quelqu’un' : label),
    mark: (forms, id) => (id === fault ? forms[FORMS.OPEN] : undefined),
  });
}

/** Cuts what the checker blames: a repeated sentence, a mark's other forms, a mention's link. */
export function mend(game: Game, eventId: string, keys: string[]): Draft[] {
  const drafts: Draft[] = [];
  for (const finding of findingsOf(game, eventId).filter(({ key }) => keys.includes(key))) {
    const { subject, name, index } = locate(game, finding.about);
    const value = rowOf(withDrafts(game, drafts), subject)?.[name];
    const texts = textsOfValue(value).map((text, at) =>
      at === index ? mendText(game, text, finding) : text,
    );
    drafts.push({ ...subject, values: { [name]: Array.isArray(value) ? texts : texts[0] } });
  }
  // Only now, so that the findings' indexes held.
  const lasts = new Map(drafts.map((draft) => [`${draft.key} ${Object.keys(draft.values).join()}`, draft]));
  const withoutBlanks = (value: unknown): unknown =>
    Array.isArray(value) ? textsOfValue(value).filter((text) => text.trim()) : value;
  return [...lasts.values()].map(({ values, ...subject }) => ({
    ...subject,
    values: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, withoutBlanks(value)])),
  }));
}
