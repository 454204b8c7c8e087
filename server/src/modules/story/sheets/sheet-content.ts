import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../../kernel/rows.js';
import type { Character } from '../characters/character.entity.js';
import type { Faction, Membership } from '../factions/faction.entity.js';
import type { IntriguePart } from '../intrigues/intrigue.entity.js';
import { type Relationship, sidesOf } from '../relationships/relationship.entity.js';
import type { Sheet } from './sheet.entity.js';

const CONTENT_FIELDS = [
  'name',
  'description',
  'background',
  'secrets',
  'intrigueTexts',
  'factions',
  'relationships',
] as const;

export type SheetContent = Pick<Sheet, (typeof CONTENT_FIELDS)[number]>;
export type SheetStatus = 'UNPUBLISHED' | 'OUTDATED' | 'PUBLISHED';

/** One event's live rows, in reading order. */
export interface Story {
  characters: Character[];
  parts: IntriguePart[];
  factions: Faction[];
  memberships: Membership[];
  relationships: Relationship[];
}

/** Gives a character's sheet as it would be published now. */
export type Composer = (characterId: string) => SheetContent | undefined;

/** The one place that decides what a player is told. Nothing is copied unless it is named here. */
export function composerOf(story: Story): Composer {
  const characters = new Map(story.characters.map((character) => [character.id, character]));
  const parts = groupBy(story.parts, ({ characterId }) => characterId);
  const members = groupBy(story.memberships, ({ factionId }) => factionId);
  const sides = groupBy(story.relationships.flatMap(sidesOf), ({ characterId }) => characterId);
  const nameOf = (id: string): string => characters.get(id)?.name ?? '';

  const factionsOf = (id: string): SheetContent['factions'] =>
    story.factions.flatMap(({ id: factionId, name, description, membersText }) => {
      const all = members.get(factionId) ?? [];
      const own = all.find(({ characterId }) => characterId === id);
      if (!own) return [];
      const fellows = all
        .filter((member) => member !== own && !member.isSecret)
        .map(({ characterId }) => nameOf(characterId));
      return { name, description, membersText, isSecret: own.isSecret, fellows };
    });

  return (id) => {
    const character = characters.get(id);
    return (
      character && {
        name: character.name,
        description: character.description,
        background: character.background,
        secrets: character.secrets,
        intrigueTexts: (parts.get(id) ?? []).flatMap(({ text }) => text ?? []),
        factions: factionsOf(id),
        // Not the type: a false friend is an ENEMY to the team only.
        relationships: (sides.get(id) ?? []).flatMap(({ otherId, text }) =>
          text ? { name: nameOf(otherId), text } : [],
        ),
      }
    );
  };
}

export function sheetStatusOf(
  published: SheetContent | undefined,
  current: SheetContent | undefined,
): SheetStatus {
  if (!published || !current) return 'UNPUBLISHED';
  return CONTENT_FIELDS.every((field) => isDeepStrictEqual(published[field], current[field]))
    ? 'PUBLISHED'
    : 'OUTDATED';
}
