import type { Role } from '../../shared/api/schema.generated';

interface RoleLabel {
  name: string;
  badge?: string;
}

const ROLE_LABELS: Record<Role, RoleLabel> = {
  PLAYER: { name: 'Joueur' },
  ORGANIZER: { name: 'Organisateur', badge: 'Organisateur' },
  ADMIN: { name: 'Administrateur', badge: 'Admin' },
  SUPERADMIN: { name: 'Super Administrateur', badge: 'Super Admin' },
};

/** A user goes by their highest role, which the API lists last. */
export function describeRoles(roles: Role[] | null | undefined): RoleLabel {
  return ROLE_LABELS[roles?.at(-1) ?? 'PLAYER'];
}
