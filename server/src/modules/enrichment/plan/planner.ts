import { newId } from '../../../kernel/rows.js';
import type { PromptKey } from '../../ai/index.js';
import type { TemplateType } from '../../communications/index.js';
import { fieldsOf } from '../game/fields.js';
import type { Game } from '../game/game.js';
import { missingCharacters } from '../game/headcount.js';
import type { Subject, UniverseBlock } from '../game/rows.js';
import { batchSize, type Capacity } from './capacity.js';
import type { Options, Step } from './step.js';

const TIES_PER_CHARACTER = { SIMPLE: 1, MEDIUM: 1.5, COMPLEX: 2 };
const KEY_EVENTS = { SIMPLE: 3, MEDIUM: 4, COMPLEX: 6 };
const MOST_IN_MAIN_INTRIGUE = 12;
const CHARACTERS_PER_INTRIGUE = 3;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** Gathers steps, cut into batches that fit one reply. The built-in generator has no `capacity`, nor any need to cut. */
export class Planner {
  readonly steps: Step[] = [];
  /** The characters that the steps add. */
  readonly newIds: string[] = [];

  constructor(
    readonly game: Game,
    private readonly options: Options,
    readonly capacity: Capacity | null,
  ) {}

  get castSize(): number {
    return this.game.CHARACTER.size + this.newIds.length;
  }

  rewrite(subject: Subject, fields: string[], instruction: string | null): void {
    const specs = fieldsOf(subject).filter(({ name }) => fields.includes(name));
    for (const isPublic of [true, false]) {
      const names = specs.filter((spec) => spec.isPublic === isPublic).map(({ name }) => name);
      if (names.length > 0)
        this.steps.push({ kind: 'REWRITE', subject, fields: names, isPublic, instruction });
    }
  }

  /** A model improves a text that exists. The generator can only draw another. */
  improves(subject: Subject, text: string | null | undefined): boolean {
    if (!this.capacity || !text) return false;
    this.rewrite(subject, ['text'], 'Rends ce texte plus vivant et plus précis, sans en changer les faits.');
    return true;
  }

  universe(blocks: readonly UniverseBlock[]): void {
    const fresh = blocks.filter(
      (key) => !this.improves({ kind: 'UNIVERSE', key }, this.game.UNIVERSE.get(key)?.text),
    );
    for (const batch of this.batches(fresh, 'UNIVERSE')) this.steps.push({ kind: 'UNIVERSE', blocks: batch });
  }

  /** With factions for them, when the game has none. Once the PJ are all there, the last fill the PNJ seats. */
  characters(count: number, areAllMain = false): void {
    const ids = Array.from({ length: count }, newId);
    this.newIds.push(...ids);
    if (count > 0 && this.game.FACTION.size === 0 && this.castSize >= 2) this.factions();
    const mains = [...this.game.CHARACTER.values()].filter(({ importance }) => importance === 'MAIN').length;
    let wanted = areAllMain ? count : Math.max(4, Math.ceil(this.castSize / 3)) - mains;
    const { players, nonPlayers } = missingCharacters(this.game.facts, this.game.CHARACTER.values());
    const nonPlayerIds = areAllMain ? [] : ids.slice(Math.max(players, count - nonPlayers));
    for (const batch of this.batches(ids, 'CAST')) {
      this.steps.push({ kind: 'CAST', ids: batch, mainCount: clamp(wanted, 0, batch.length), nonPlayerIds });
      wanted -= batch.length;
    }
    this.backstories(ids);
  }

  backstories(characterIds: string[]): void {
    for (const ids of this.batches(characterIds, 'BACKSTORIES'))
      this.steps.push({ kind: 'BACKSTORIES', ids });
  }

  relationships(characterIds: string[]): void {
    if (this.castSize < 2) return;
    const { complexity, focus } = this.options;
    const each = TIES_PER_CHARACTER[complexity] + (focus === 'CHARACTERS' ? 0.5 : 0);
    for (const ids of this.batches(characterIds, 'RELATIONSHIPS', each))
      this.steps.push({ kind: 'RELATIONSHIPS', ids, count: Math.ceil(ids.length * each) });
  }

  mainIntrigue(): void {
    const cast = [...this.game.CHARACTER];
    const existing = (importance: string): string[] =>
      cast.filter(([, character]) => character.importance === importance).map(([id]) => id);
    const ranked = [...existing('MAIN'), ...this.newIds, ...existing('SECONDARY')];
    const ids = ranked.slice(0, Math.min(MOST_IN_MAIN_INTRIGUE, this.fitting('MAIN_INTRIGUE')));
    if (ids.length > 0) this.steps.push({ kind: 'MAIN_INTRIGUE', ids });
  }

  intrigues(characterIds: string[]): void {
    const { complexity, focus } = this.options;
    const rounds = complexity === 'COMPLEX' || focus === 'SCENARIO' ? 2 : 1;
    for (let round = 0; round < rounds; round++)
      for (const ids of this.batches(characterIds, 'INTRIGUES'))
        this.steps.push({ kind: 'INTRIGUES', ids, count: Math.ceil(ids.length / CHARACTERS_PER_INTRIGUE) });
  }

  keyEvents(): void {
    const count = KEY_EVENTS[this.options.complexity] + (this.options.focus === 'SCENARIO' ? 1 : 0);
    this.steps.push({ kind: 'KEY_EVENTS', count: Math.min(count, this.fitting('KEY_EVENTS')) });
  }

  places(): void {
    const count = clamp(2 + Math.ceil(this.game.facts.playerCount / 10), 3, 6);
    this.steps.push({ kind: 'PLACES', count: Math.min(count, this.fitting('PLACES')) });
  }

  messages(wanted: TemplateType[]): void {
    this.batches(wanted, 'MESSAGES').forEach((types, index) =>
      this.steps.push({ kind: 'MESSAGES', types, hasReminder: index === 0 && this.game.REMINDER.size === 0 }),
    );
  }

  private factions(): void {
    const all = Array.from({ length: clamp(1 + Math.round(this.castSize / 8), 2, 5) }, newId);
    for (const kind of ['FACTIONS', 'FACTION_GOALS'] as const)
      for (const ids of this.batches(all, kind)) this.steps.push({ kind, ids });
  }

  private fitting(key: PromptKey): number {
    return this.capacity ? batchSize(this.capacity, key) : Infinity;
  }

  /** Of even sizes, so that the last is not left with one. */
  private batches<Item>(items: readonly Item[], key: PromptKey, unitsEach = 1): Item[][] {
    const most = clamp(Math.floor(this.fitting(key) / unitsEach), 1, Math.max(1, items.length));
    const count = Math.ceil(items.length / most);
    const edge = (index: number): number => Math.ceil((index * items.length) / count);
    return Array.from({ length: count }, (_, index) => items.slice(edge(index), edge(index + 1)));
  }
}
