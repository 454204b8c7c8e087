import type { RecipientType, TemplateType } from '../../communications/index.js';
import type {
  CharacterKind,
  Gender,
  Importance,
  PhaseType,
  RelationshipType,
  StoryEntryKind,
} from '../../story/index.js';

export const UNIVERSE_BLOCKS = ['context', 'atmosphere', 'worldbuilding', 'ambiance'] as const;
export type UniverseBlock = (typeof UNIVERSE_BLOCKS)[number];

/** What the assistant may write of each kind of thing. Long texts use the story's markup. */
export interface Rows {
  /** Under the key `title` or `description`. It has no mention or mark. */
  EVENT: { text: string | null };
  /** Under its block's name. */
  UNIVERSE: { text: string | null };
  FACTION: { name: string; description: string | null; membersText: string | null; isPublic: boolean };
  CHARACTER: {
    name: string;
    gender: Gender;
    importance: Importance;
    kind: CharacterKind;
    isPublic: boolean;
    description: string | null;
    costume: string | null;
    background: string | null;
    motivations: string[];
    secrets: string[];
    /** Never in a prompt: a team may write of a player there. */
    masterNotes?: string | null;
    isInWhoIsWho?: boolean;
  };
  MEMBERSHIP: { factionId: string; characterId: string; isSecret: boolean };
  RELATIONSHIP: {
    characterAId: string;
    characterBId: string;
    type: RelationshipType;
    isSecret: boolean;
    description: string | null;
    textA: string | null;
    textB: string | null;
  };
  INTRIGUE: {
    title: string;
    importance: Importance;
    description: string | null;
    phases: string[];
    resolution: string | null;
  };
  PART: { intrigueId: string; characterId: string; text: string | null };
  ENTRY: { kind: StoryEntryKind; title: string; description: string | null; significance: string | null };
  PHASE: {
    title: string;
    type: PhaseType;
    description: string | null;
    day: number;
    startTime: string;
    durationMinutes: number;
    placeId: string | null;
    brief?: string | null;
  };
  APPEARANCE: { phaseId: string; characterId: string };
  /** In plain text, as the next. */
  TEMPLATE: {
    title: string;
    type: TemplateType;
    content: string;
    sendBeforeDays: number | null;
    audiences: RecipientType[];
  };
  REMINDER: { message: string; daysBefore: number };
}

export type Kind = keyof Rows;

/** One row of a game. Its key is its id, unless `Rows` says otherwise or it is a link. */
export interface Subject {
  kind: Kind;
  key: string;
}

/** A whole new row, or some fields of one that the game has. */
export type Draft = { [K in Kind]: { kind: K; key: string; values: Partial<Rows[K]> } }[Kind];

/** The key of a membership, a part or an appearance. */
export function linkKey(holderId: string, characterId: string): string {
  return `${holderId}:${characterId}`;
}

/** For code that treats every kind alike. */
export type Values = Record<string, unknown>;

export function nameOfSubject({ kind, key }: Subject): string {
  return `${kind} ${key}`;
}

export function pick(row: object, names: readonly string[]): Values {
  return Object.fromEntries(names.map((name) => [name, Reflect.get(row, name)]));
}
