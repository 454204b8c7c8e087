import type { Brackets } from 'typeorm';
import { eventIdsWithStanding, isAdmin } from '../../kernel/access.js';
import { anyOf, condition, EVERY_ROW } from '../../kernel/policy.js';
import type { Viewer } from '../../kernel/viewer.js';

const RESTRICTED = condition("event.visibility = 'RESTRICTED'");

/** Public events, and those where the viewer is on the team, invited, registered, or the guardian of a registrant. */
export function eventsListedFor(viewer: Viewer | null): Brackets {
  if (isAdmin(viewer)) return EVERY_ROW;
  return condition("event.visibility = 'PUBLIC' OR event.id = ANY(:ownEventIds)", {
    ownEventIds: eventIdsWithStanding(viewer, [
      'OWNER',
      'ORGANIZER',
      'GAME_MASTER',
      'PARTICIPANT',
      'REGISTRANT',
      'INVITEE',
      'GUARDIAN',
    ]),
  });
}

/** Those, and for a signed-in viewer any restricted event whose id they hold. */
export function eventsVisibleTo(viewer: Viewer | null): Brackets {
  const listed = eventsListedFor(viewer);
  return viewer ? anyOf(listed, RESTRICTED) : listed;
}

export function eventsVisibleToAnyAccount(): Brackets {
  return anyOf(eventsListedFor(null), RESTRICTED);
}
