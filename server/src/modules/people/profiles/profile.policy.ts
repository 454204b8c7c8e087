import type { Brackets } from 'typeorm';
import { eventIdsWithStanding, readsAllUsers, teamEventIds } from '../../../kernel/access.js';
import { anyOf, condition, EVERY_ROW, rowsOfSelf } from '../../../kernel/policy.js';
import type { Viewer } from '../../../kernel/viewer.js';

const IS_PUBLIC = "profile.profileVisibility = 'PUBLIC'";
const PLAYS_OR_RUNS = ['OWNER', 'ORGANIZER', 'GAME_MASTER', 'PARTICIPANT'] as const;

/** Whose username, pronouns, bio and avatar the viewer may see. */
export function presentationsVisibleTo(viewer: Viewer | null): Brackets {
  if (!viewer) return condition(IS_PUBLIC);
  if (readsAllUsers(viewer)) return EVERY_ROW;
  const isFellow = `
    profile.userId IN (SELECT other_id FROM contact_states WHERE user_id = :viewerId AND state = 'CONTACT') OR
    profile.userId IN (SELECT user_id FROM event_standing WHERE event_id = ANY(:sharedIds) AND kind = ANY(:kinds))`;
  const shown = condition(
    `(${IS_PUBLIC} OR profile.profileVisibility = 'FELLOW_PLAYERS' AND (${isFellow}))
     AND profile.userId NOT IN (SELECT blocker_id FROM blocks WHERE blocked_id = :viewerId)`,
    { viewerId: viewer.id, sharedIds: eventIdsWithStanding(viewer, PLAYS_OR_RUNS), kinds: PLAYS_OR_RUNS },
  );
  return anyOf(rowsOfSelf(viewer, 'profile'), shown);
}

/** Others read health data only with consent, and organisers only until the person cancels or the game ends. */
export function healthVisibleTo(viewer: Viewer, now: Date): Brackets {
  const shared = condition(
    `profile.healthConsentAt IS NOT NULL AND (:readsAll OR profile.userId IN (
       SELECT user_id FROM event_standing JOIN events ON events.id = event_id
       WHERE event_id = ANY(:caredIds) AND kind IN ('PARTICIPANT', 'REGISTRANT')
         AND status IN ('PLANNED', 'CONFIRMED') AND coalesce(ends_at > :now, TRUE)))`,
    { now, readsAll: readsAllUsers(viewer), caredIds: teamEventIds(viewer, 'ORGANIZER', 'HEALTH') },
  );
  return anyOf(rowsOfSelf(viewer, 'profile'), shared);
}
