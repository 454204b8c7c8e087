import type { Area, Standing, Viewer } from './viewer.js';

export type TeamRule = 'GAME_MASTER' | 'ORGANIZER' | 'OWNER';
export type Rule = 'PUBLIC' | 'SIGNED_IN' | 'SELF' | 'PARTICIPANT' | TeamRule | 'ADMIN' | 'SUPERADMIN';

/** The arguments of an `@auth` directive. */
export interface Requirement {
  requires: readonly Rule[];
  area?: Area;
  permission?: string;
}

/** What an object or an operation is about. With no event, only admins pass a team rule. */
export interface Scope {
  eventIds?: readonly string[];
  userId?: string;
}

const TEAM_LADDER: Record<TeamRule, readonly Standing['kind'][]> = {
  GAME_MASTER: ['GAME_MASTER', 'ORGANIZER', 'OWNER'],
  ORGANIZER: ['ORGANIZER', 'OWNER'],
  OWNER: ['OWNER'],
};

/** What an admin needs in these areas of an event whose team they are not in. */
const AREA_PERMISSIONS: Partial<Record<Area, string>> = { PARTICIPANTS: 'users.read', HEALTH: 'users.read' };

export function isAdmin(viewer: Viewer | null): boolean {
  return viewer !== null && (viewer.roles.has('ADMIN') || viewer.roles.has('SUPERADMIN'));
}

/** A superadmin's rights cannot be switched off. */
export function hasPermission(viewer: Viewer, permission: string): boolean {
  return viewer.roles.has('SUPERADMIN') || viewer.permissions.has(permission);
}

export function readsAllUsers(viewer: Viewer | null): boolean {
  return satisfies(viewer, { requires: ['ADMIN'], permission: 'users.read' }, {});
}

export function hasStanding(
  viewer: Viewer | null,
  eventId: string,
  kinds: readonly Standing['kind'][],
): boolean {
  return viewer?.standingsByEvent.get(eventId)?.some(({ kind }) => kinds.includes(kind)) ?? false;
}

/** By their place in the team alone: being an admin does not count. */
export function isOnTeam(viewer: Viewer | null, eventId: string, rule: TeamRule, area?: Area): boolean {
  return (viewer?.standingsByEvent.get(eventId) ?? []).some(
    ({ kind, areas }) => TEAM_LADDER[rule].includes(kind) && (!area || !areas || areas.includes(area)),
  );
}

export function teamEventIds(viewer: Viewer | null, rule: TeamRule, area?: Area): string[] {
  return [...(viewer?.standingsByEvent.keys() ?? [])].filter((id) => isOnTeam(viewer, id, rule, area));
}

export function eventIdsWithStanding(viewer: Viewer | null, kinds: readonly Standing['kind'][]): string[] {
  return [...(viewer?.standingsByEvent.keys() ?? [])].filter((id) => hasStanding(viewer, id, kinds));
}

export function needsScope({ requires }: Requirement): boolean {
  return requires.some((rule) => rule === 'SELF' || rule === 'PARTICIPANT' || rule in TEAM_LADDER);
}

export function satisfies(viewer: Viewer | null, requirement: Requirement, scope: Scope): boolean {
  return requirement.requires.some((rule) => passes(viewer, rule, requirement, scope));
}

/** For a viewer who satisfies it: whether they stand in for a team or a person, by being an admin. */
export function isIntervening(viewer: Viewer, requirement: Requirement, scope: Scope): boolean {
  return needsScope(requirement) && !satisfies({ ...viewer, roles: new Set() }, requirement, scope);
}

/** What an `@auth` team rule decides for one event. Unlike `isOnTeam`, it admits admins. */
export function hasTeamRights(
  viewer: Viewer | null,
  eventId: string,
  rule: TeamRule,
  area?: Area,
  permission?: string,
): boolean {
  return satisfies(viewer, { requires: [rule], area, permission }, { eventIds: [eventId] });
}

function passes(viewer: Viewer | null, rule: Rule, requirement: Requirement, scope: Scope): boolean {
  if (rule === 'PUBLIC') return true;
  if (!viewer) return false;
  const { eventIds = [], userId } = scope;
  switch (rule) {
    case 'SIGNED_IN':
      return true;
    case 'SELF':
      return userId !== undefined && (userId === viewer.id || viewer.wardIds.includes(userId));
    case 'PARTICIPANT':
      return eventIds.some((id) => hasStanding(viewer, id, ['PARTICIPANT']));
    case 'GAME_MASTER':
    case 'ORGANIZER':
    case 'OWNER':
      return (
        eventIds.some((id) => isOnTeam(viewer, id, rule, requirement.area)) ||
        passes(viewer, 'ADMIN', requirement, scope)
      );
    case 'ADMIN': {
      const { area, permission = area && AREA_PERMISSIONS[area] } = requirement;
      return isAdmin(viewer) && (!permission || hasPermission(viewer, permission));
    }
    case 'SUPERADMIN':
      return viewer.roles.has('SUPERADMIN');
  }
}
