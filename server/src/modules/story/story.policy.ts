import type { Brackets } from 'typeorm';
import { anyOf, condition, rowsOfSelf, rowsOfTeam } from '../../kernel/policy.js';
import type { Viewer } from '../../kernel/viewer.js';

/** Intrigues, their parts and the cast are for those who may read the event's story. */
export function storyVisibleTo(viewer: Viewer | null, alias: string): Brackets {
  return rowsOfTeam(viewer, alias, 'GAME_MASTER', 'STORY');
}

/** Everyone else who sees the event knows only of the characters marked public. */
export function charactersVisibleTo(viewer: Viewer | null): Brackets {
  return anyOf(condition('character.isPublic'), storyVisibleTo(viewer, 'character'));
}

export function factionsVisibleTo(viewer: Viewer | null): Brackets {
  return anyOf(condition('faction.isPublic'), storyVisibleTo(viewer, 'faction'));
}

/** Reads the aliases `faction` and `character` too: all three must be open. */
export function membershipsVisibleTo(viewer: Viewer | null): Brackets {
  return anyOf(
    condition('faction.isPublic AND character.isPublic AND NOT membership.isSecret'),
    storyVisibleTo(viewer, 'membership'),
  );
}

/** A sheet is also its player's, for as long as they hold the role. */
export function sheetsVisibleTo(viewer: Viewer | null): Brackets {
  return anyOf(rowsOfSelf(viewer, 'registration'), storyVisibleTo(viewer, 'sheet'));
}
