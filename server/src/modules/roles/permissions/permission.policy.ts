import { type Role, ROLES, type Viewer } from '../../../kernel/viewer.js';
import type { Permission } from './permission.entity.js';

/** All the built-in permissions but one guard what only admins reach. Creation is opened to players by a setting. */
export function rolesConcernedBy({ key, isBuiltIn }: Permission): readonly Role[] {
  if (!isBuiltIn) return ROLES;
  return key === 'events.create' ? ['ORGANIZER', 'ADMIN', 'SUPERADMIN'] : ['ADMIN', 'SUPERADMIN'];
}

/** Why the viewer may not give this permission to a role or take it back, or null when they may. */
export function holderRefusal(
  viewer: Viewer,
  permission: Permission,
  role: Role,
  isHeld: boolean,
): string | null {
  if (role === 'SUPERADMIN') return 'Les droits d’un super administrateur ne se modifient pas.';
  if (!rolesConcernedBy(permission).includes(role))
    return 'Cette permission n’aurait aucun effet pour ce rôle.';
  if (viewer.roles.has('SUPERADMIN')) return null;
  if (role === 'ADMIN') return 'Seul un super administrateur modifie les permissions des administrateurs.';
  const wouldGain = isHeld && viewer.roles.has(role) && !viewer.permissions.has(permission.key);
  return wouldGain ? 'Vous avez ce rôle : personne n’augmente ses propres droits.' : null;
}

/** Switching or deleting reaches every role that holds it, so an admin must hold none of them. */
export function controlsWhole(viewer: Viewer, { isBuiltIn }: Permission, holders: Role[]): boolean {
  return viewer.roles.has('SUPERADMIN') || (!isBuiltIn && !holders.some((role) => viewer.roles.has(role)));
}
