import type { TemplateType } from '../../communications/index.js';
import type { Subject, UniverseBlock } from '../game/rows.js';

/** One reply of a model, and one credit. It sees the story with what the steps before it wrote. */
export type Step =
  | { kind: 'EVENT_TITLE' }
  | { kind: 'EVENT_DESCRIPTION' }
  | { kind: 'UNIVERSE'; blocks: UniverseBlock[] }
  /** Makes factions with these ids: their public face. */
  | { kind: 'FACTIONS'; ids: string[] }
  /** The members' text of these factions. */
  | { kind: 'FACTION_GOALS'; ids: string[] }
  /** Makes characters with these ids: their public face and open memberships. The first are the main ones. */
  | { kind: 'CAST'; ids: string[]; mainCount: number; nonPlayerIds?: string[] }
  /** The background, motivations and secrets of these characters, and any hidden membership. */
  | { kind: 'BACKSTORIES'; ids: string[] }
  /** About `count` new relationships, in which each of these characters is at least once. */
  | { kind: 'RELATIONSHIPS'; ids: string[]; count: number }
  /** A main intrigue, with a part for each of these characters. */
  | { kind: 'MAIN_INTRIGUE'; ids: string[] }
  /** A new part for each of these characters, in about `count` new intrigues or in existing ones. */
  | { kind: 'INTRIGUES'; ids: string[]; count: number }
  /** About `count` key events, and a twist or two. */
  | { kind: 'KEY_EVENTS'; count: number }
  /** About `count` places, with equipment and requirements. */
  | { kind: 'PLACES'; count: number }
  /** Phases that fill the event's duration exactly. */
  | { kind: 'TIMELINE' }
  | { kind: 'MESSAGES'; types: TemplateType[]; hasReminder: boolean }
  /** These fields of one row, anew. They are all public, or all secret, and may be empty. */
  | { kind: 'REWRITE'; subject: Subject; fields: string[]; isPublic: boolean; instruction: string | null }
  /** These findings of the checker, which a rule mends with no writer. */
  | { kind: 'MEND'; keys: string[] };

export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

export type WrittenStep = Exclude<Step, { kind: 'MEND' }>;

/** What the organiser chose in the dialog. */
export interface Options {
  complexity: 'SIMPLE' | 'MEDIUM' | 'COMPLEX';
  focus: 'CHARACTERS' | 'SCENARIO' | 'BALANCED';
  style: 'DRAMATIC' | 'MYSTERIOUS' | 'EPIC' | 'INTIMATE';
  /** It may shape public texts. */
  context: string | null;
  /** It must not. */
  secretContext: string | null;
}
