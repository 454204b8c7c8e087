import { forbidden, Refusal } from '../../../kernel/errors.js';
import type { Role, Viewer } from '../../../kernel/viewer.js';
import type { User } from '../../accounts/index.js';
import { rankRefusal, type RoleGrant } from '../../roles/index.js';

export function isAdminRole(role: Role): boolean {
  return role === 'ADMIN' || role === 'SUPERADMIN';
}

function reachRefusal(viewer: Viewer, role: Role): Refusal | null {
  if (role === 'PLAYER')
    return new Refusal('INVALID_STATE', 'Tout le monde est joueur : ce rôle ne se donne ni ne se retire.');
  return isAdminRole(role) && !viewer.roles.has('SUPERADMIN')
    ? forbidden('Seul un super administrateur donne ou retire un rôle d’administrateur.')
    : null;
}

export function grantRefusal(viewer: Viewer, user: User, grants: RoleGrant[], role: Role): Refusal | null {
  const refusal = reachRefusal(viewer, role) ?? rankRefusal(viewer, user.id, grants);
  if (refusal) return refusal;
  if (user.email === null) return new Refusal('INVALID_STATE', 'Cette personne n’a pas de compte.');
  return isAdminRole(role) && user.status !== 'ACTIVE'
    ? new Refusal('INVALID_STATE', 'Seul un compte actif peut devenir administrateur.')
    : null;
}

export function revokeRefusal(
  viewer: Viewer,
  userId: string,
  grants: RoleGrant[],
  role: Role,
): Refusal | null {
  const stepsDown = userId === viewer.id && viewer.roles.has('SUPERADMIN');
  const refusal = reachRefusal(viewer, role) ?? (stepsDown ? null : rankRefusal(viewer, userId, grants));
  if (refusal) return refusal;
  return grants.some((grant) => grant.role === role)
    ? null
    : new Refusal('INVALID_STATE', 'Cette personne n’a pas ce rôle.');
}
