import type { Plays } from '../../registrations/index.js';
import type { CharacterKind, Gender } from '../../story/index.js';

/** A character, as the rules see it. */
export interface Role {
  id: string;
  name: string;
  kind: CharacterKind;
  gender: Gender;
  themes: string[];
  isBarredToMinors: boolean;
  isRequired: boolean;
  factionIds: string[];
  /** Those with which it has a relationship. */
  tiedIds: string[];
  pinnedTo: Player | null;
}

/** A character, or a faction, which stands for each of its members. */
export interface Choice {
  name: string;
  roleIds: string[];
}

/** `id` is that of their registration. */
export interface Player {
  id: string;
  name: string;
  weight: number;
  plays: Plays;
  isMinor: boolean;
  /** Empty means any. */
  genders: Gender[];
  /** In the characters' spelling. */
  refusedThemes: Set<string>;
  choices: Choice[];
  /** By role, from 1. */
  ranks: Map<string, number>;
  refusedIds: Set<string>;
  bannedIds: Set<string>;
  /** Roles tied to one that a rival holds outside this casting. */
  shunnedIds: Set<string>;
  pinned: Role | null;
  /** In the cast as it stands. */
  held: Role | null;
  hasRead: boolean;
  friends: Player[];
  rivals: Player[];
}

export interface Problem {
  players: Player[];
  roles: Role[];
}

/** Role ids by player id. A player who is left out has no entry. */
export type Places = Record<string, string>;

export function plainRole(id: string, name: string): Role {
  return {
    id,
    name,
    kind: 'PLAYER',
    gender: 'OPEN',
    themes: [],
    isBarredToMinors: false,
    isRequired: false,
    factionIds: [],
    tiedIds: [],
    pinnedTo: null,
  };
}

/** With no other wish, and under no rule. */
export function plainPlayer(id: string, name: string, choices: Choice[]): Player {
  const ranks = choices.flatMap(({ roleIds }, index) =>
    roleIds.map((roleId) => [roleId, index + 1] as const),
  );
  return {
    id,
    name,
    weight: 1,
    plays: 'ANY',
    isMinor: false,
    genders: [],
    refusedThemes: new Set(),
    choices,
    // The best rank comes last, and so stays.
    ranks: new Map(ranks.reverse()),
    refusedIds: new Set(),
    bannedIds: new Set(),
    shunnedIds: new Set(),
    pinned: null,
    held: null,
    hasRead: false,
    friends: [],
    rivals: [],
  };
}

/** Each pair once, by index. */
export function pairsOf(players: Player[], side: 'friends' | 'rivals'): [number, number][] {
  const indexes = new Map(players.map((player, index) => [player, index]));
  return players.flatMap((player, first) =>
    player[side].flatMap((other): [number, number][] => {
      const second = indexes.get(other) ?? -1;
      return second > first ? [[first, second]] : [];
    }),
  );
}
