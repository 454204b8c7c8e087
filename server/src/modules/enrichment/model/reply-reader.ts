import { quoted } from '../../../kernel/french.js';
import { escapeMarkdown, findBrokenMark, mentionOf, replaceMarkup } from '../../story/index.js';
import type { FieldSpec } from '../game/fields.js';
import { type Labelled, type Labels, PREFIXES } from './labels.js';

/** Links and pictures. */
export const LINK = /!?\[[^[\]\n]*\]\([^()\s]*\)/g;

/** A link, an escape, a mark's target, a label, or a character that Markdown or the story would act on. */
const PIECE = new RegExp(String.raw`(${LINK.source})|\\[^\n]|@(P\d+)\}|@([PFIL]\d+)\b|[[\]<]`, 'g');

const TWO_FORMS = /\{([^{}|\n]*)\|([^{}|@\n]*)(@P\d+)?\}/g;

const INVISIBLE = /(?![\n\u200d])[\p{Cc}\p{Cf}]/gu;

/** Turns a model's reply, which is untrusted, into the story's values, and notes what is wrong with it. */
export class ReplyReader {
  /** In French, for the repair attempt. */
  readonly faults = new Set<string>();

  /** `knownLinks` are those of the text being rewritten: the model may bring no other. */
  constructor(
    private readonly labels: Labels,
    private readonly isPublic: boolean,
    private readonly knownLinks: readonly string[] = [],
  ) {}

  id(kind: Labelled, given: string): string {
    const id = this.optionalId(kind, given);
    if (!id)
      this.faults.add(`${quoted(given.slice(0, 40))} n’est pas une référence ${PREFIXES[kind]} de ce jeu.`);
    return id ?? '';
  }

  /** Takes « P3 », « @P3 », « P3 Orme » and « Orme ». Models have many ways to say none. */
  optionalId(kind: Labelled, given: string | null): string | null {
    if (!given?.trim()) return null;
    const target =
      this.labels.find(/\b[A-Z]\d+\b/.exec(given)?.[0] ?? '') ?? this.labels.findByName(kind, given);
    return target?.kind === kind ? target.id : null;
  }

  plain(text: string): string {
    return this.required(text).replace(/@([PFIL]\d+)\b/g, (_whole, label: string) => this.target(label).name);
  }

  line(text: string): string {
    return this.plain(text).replace(/\s*\n\s*/g, ' ');
  }

  /** For the event's page, which has no mention or mark. */
  markdown(text: string): string {
    return replaceMarkup(this.story(text), { mention: (_id, name) => name, mark: (forms) => forms[2] });
  }

  story(text: string): string {
    const result = this.required(text)
      .replace(TWO_FORMS, '{$1|$2|$1/$2$3}')
      .replace(PIECE, (whole, link?: string, markTarget?: string, label?: string) =>
        this.piece(whole, link, markTarget, label),
      );
    if (findBrokenMark(result)) this.faults.add('Un accord entre accolades n’a pas ses trois formes.');
    return result;
  }

  stories(texts: string[]): string[] {
    if (texts.length === 0) this.faults.add('Une liste est vide.');
    return texts.map((text) => this.story(text));
  }

  field({ format }: FieldSpec, value: string | string[]): string | string[] {
    if (Array.isArray(value)) return this.stories(value);
    if (format === 'STORY_TEXT') return this.story(value);
    if (format === 'MARKDOWN') return this.markdown(value);
    return format === 'PLAIN_TEXT' ? this.plain(value) : this.line(value);
  }

  private piece(whole: string, link?: string, markTarget?: string, label?: string): string {
    if (link) return this.knownLinks.includes(link) ? link : escapeMarkdown(/\[(.*)\]/.exec(link)?.[1] ?? '');
    if (markTarget) return `@${this.target(markTarget).id}}`;
    if (!label) return whole.length === 1 ? `\\${whole}` : whole;

    const { id, name } = this.target(label);
    const character = this.labels.game.CHARACTER.get(id);
    // The public would read a mention of a hidden character as « quelqu’un ».
    return character && (character.isPublic || !this.isPublic) ? mentionOf(id, name) : escapeMarkdown(name);
  }

  private target(label: string): { id: string; name: string } {
    const target = this.labels.find(label);
    if (!target) this.faults.add(`${quoted(`@${label}`)} ne désigne rien dans ce jeu.`);
    return target ?? { id: '', name: label };
  }

  private required(text: string): string {
    const clean = text.toWellFormed().replaceAll('\t', ' ').replace(INVISIBLE, '').trim();
    if (!clean) this.faults.add('Un texte est vide.');
    return this.labels.normalize(clean);
  }
}
