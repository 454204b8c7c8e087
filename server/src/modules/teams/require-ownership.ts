import { isAdmin } from '../../kernel/access.js';
import type { Context } from '../../kernel/context.js';
import { forbidden } from '../../kernel/errors.js';
import type { GameEvent } from '../events/index.js';

/** `@auth` decided before the event was locked, and it may have changed hands during the wait. */
export function requireOwnership({ viewer }: Context, lockedEvent: GameEvent): void {
  if (lockedEvent.ownerId !== viewer?.id && !isAdmin(viewer)) throw forbidden();
}
