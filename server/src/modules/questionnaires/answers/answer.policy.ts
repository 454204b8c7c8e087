import type { Brackets } from 'typeorm';
import { readsAllUsers, teamEventIds } from '../../../kernel/access.js';
import { anyOf, condition, EVERY_ROW, rowsOfSelf } from '../../../kernel/policy.js';
import type { Viewer } from '../../../kernel/viewer.js';

/** One's own and one's children's. For a team, the sensitive ones go with health and the rest with participants. */
export function answersVisibleTo(viewer: Viewer | null): Brackets {
  if (readsAllUsers(viewer)) return EVERY_ROW;
  const ofTeam = condition(
    'CASE WHEN answer.isSensitive THEN answer.eventId = ANY(:caredIds) ELSE answer.eventId = ANY(:hostedIds) END',
    {
      caredIds: teamEventIds(viewer, 'ORGANIZER', 'HEALTH'),
      hostedIds: teamEventIds(viewer, 'ORGANIZER', 'PARTICIPANTS'),
    },
  );
  return anyOf(rowsOfSelf(viewer, 'registration'), ofTeam);
}
