import type { Brackets } from 'typeorm';
import { anyOf, rowsOfSelf, rowsOfTeam } from '../../kernel/policy.js';
import type { Viewer } from '../../kernel/viewer.js';

/** One's own, one's children's, and all those of an event that one helps to run. */
export function registrationsVisibleTo(viewer: Viewer | null): Brackets {
  return anyOf(rowsOfSelf(viewer, 'registration'), rowsOfTeam(viewer, 'registration', 'GAME_MASTER'));
}
