import type { Character } from '../characters/character.entity.js';
import type { IntriguePart } from '../intrigues/intrigue.entity.js';
import type { Sheet } from './sheet.entity.js';

const CONTENT_FIELDS = ['name', 'description', 'background', 'secrets', 'intrigueTexts'] as const;

export type SheetContent = Pick<Sheet, (typeof CONTENT_FIELDS)[number]>;
export type SheetStatus = 'UNPUBLISHED' | 'OUTDATED' | 'PUBLISHED';

/** The one place that decides what a player is told. Nothing is copied unless it is named here. */
export function composeSheet(character: Character, ownParts: IntriguePart[]): SheetContent {
  return {
    name: character.name,
    description: character.description,
    background: character.background,
    secrets: character.secrets,
    intrigueTexts: ownParts.map(({ text }) => text).filter((text) => text !== null),
  };
}

export function sheetStatusOf(
  published: SheetContent | null | undefined,
  current: SheetContent,
): SheetStatus {
  if (!published) return 'UNPUBLISHED';
  const isSame = CONTENT_FIELDS.every(
    (field) => JSON.stringify(published[field]) === JSON.stringify(current[field]),
  );
  return isSame ? 'PUBLISHED' : 'OUTDATED';
}
