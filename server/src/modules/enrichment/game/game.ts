import type { Level } from '../../events/index.js';
import type { Headcount } from './headcount.js';
import { type Draft, type Kind, type Rows, type Subject, UNIVERSE_BLOCKS, type Values } from './rows.js';

/** What the event's page tells everyone. */
export interface Facts extends Headcount {
  theme: string | null;
  tags: string[];
  location: string | null;
  difficulty: Level;
  minimumAge: number | null;
  contentWarnings: string[];
  durationHours: number;
  /** On the event's clock, from midnight. An event with no date starts at 14:00. */
  startMinute: number;
}

/** All that a writer may know of an event, by kind and key, in reading order. It holds nothing of any person. */
export type Game = { facts: Facts } & { [K in Kind]: ReadonlyMap<string, Rows[K]> };

export function rowOf(game: Game, { kind, key }: Subject): Values | undefined {
  return game[kind].get(key);
}

/** The game as it would be with these drafts. */
export function withDrafts(game: Game, drafts: readonly Draft[]): Game {
  const changed = new Map<Kind, Map<string, object>>();
  for (const { kind, key, values } of drafts) {
    const rows = changed.get(kind) ?? new Map<string, object>(game[kind]);
    changed.set(kind, rows.set(key, { ...rows.get(key), ...values }));
  }
  return { ...game, ...Object.fromEntries(changed) };
}

/** An event that has only a title. */
export function blankGame(title: string, facts: Facts): Game {
  const none = new Map<string, never>();
  const text = (value: string | null): { text: string | null } => ({ text: value });
  return {
    facts,
    EVENT: new Map([
      ['title', text(title)],
      ['description', text(null)],
    ]),
    UNIVERSE: new Map(UNIVERSE_BLOCKS.map((block) => [block, text(null)])),
    FACTION: none,
    CHARACTER: none,
    MEMBERSHIP: none,
    RELATIONSHIP: none,
    INTRIGUE: none,
    PART: none,
    ENTRY: none,
    PHASE: none,
    APPEARANCE: none,
    TEMPLATE: none,
    REMINDER: none,
  };
}
