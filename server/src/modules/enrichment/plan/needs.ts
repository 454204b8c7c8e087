import { groupBy } from '../../../kernel/group-by.js';
import type { TemplateType } from '../../communications/index.js';
import type { StoryEntryKind } from '../../story/index.js';
import type { Game } from '../game/game.js';
import { UNIVERSE_BLOCKS, type UniverseBlock } from '../game/rows.js';

// What a game lacks.

const USUAL_MESSAGES: TemplateType[] = ['INVITATION', 'WELCOME', 'PRACTICAL', 'REMINDER', 'THANKS'];

/** A character's id for each relationship that they are in. */
export function tiesOf(game: Game): string[] {
  return [...game.RELATIONSHIP.values()].flatMap(({ characterAId, characterBId }) => [
    characterAId,
    characterBId,
  ]);
}

/** The same, for intrigues. */
export function partsOf(game: Game): string[] {
  return [...game.PART.values()].map(({ characterId }) => characterId);
}

export function charactersWithout(game: Game, links: string[]): string[] {
  const linked = new Set(links);
  return [...game.CHARACTER.keys()].filter((id) => !linked.has(id));
}

/** Those with none of these links or, when all have some, the quarter of the cast that has fewest. */
export function neediest(game: Game, links: string[]): string[] {
  const without = charactersWithout(game, links);
  if (without.length > 0) return without;
  const groups = groupBy(links, (id) => id);
  const countOf = (id: string): number => groups.get(id)?.length ?? 0;
  const count = Math.min(12, Math.max(3, Math.ceil(game.CHARACTER.size / 4)));
  return [...game.CHARACTER.keys()].sort((a, b) => countOf(a) - countOf(b)).slice(0, count);
}

export function charactersWithoutDepth(game: Game): string[] {
  return [...game.CHARACTER]
    .filter(
      ([, { background, motivations, secrets }]) => !background || !motivations.length || !secrets.length,
    )
    .map(([id]) => id);
}

export function emptyBlocks(game: Game): UniverseBlock[] {
  return UNIVERSE_BLOCKS.filter((block) => !game.UNIVERSE.get(block)?.text);
}

export function hasMainIntrigue(game: Game): boolean {
  return [...game.INTRIGUE.values()].some(({ importance }) => importance === 'MAIN');
}

export function hasEntry(game: Game, kind: StoryEntryKind): boolean {
  return [...game.ENTRY.values()].some((entry) => entry.kind === kind);
}

export function missingMessages(game: Game): TemplateType[] {
  const written = new Set([...game.TEMPLATE.values()].map(({ type }) => type));
  return USUAL_MESSAGES.filter((type) => !written.has(type));
}

export function pairOf({
  characterAId,
  characterBId,
}: Record<'characterAId' | 'characterBId', string>): string {
  return [characterAId, characterBId].sort().join();
}

/** The pairs that no relationship ties yet, with at least one of `ids`. */
export function freePairCount(game: Game, ids: string[]): number {
  const chosen = new Set(ids);
  const tied = new Set(
    [...game.RELATIONSHIP.values()]
      .filter(({ characterAId, characterBId }) => chosen.has(characterAId) || chosen.has(characterBId))
      .map(pairOf),
  );
  return (ids.length * (ids.length - 1)) / 2 + ids.length * (game.CHARACTER.size - ids.length) - tied.size;
}
