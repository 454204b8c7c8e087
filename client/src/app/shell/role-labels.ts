import type { Role } from '../../shared/api/schema.generated';

export const ROLE_LABELS: Record<Role, { name: string; badge?: string }> = {
  PLAYER: { name: 'Joueur' },
  ORGANIZER: { name: 'Organisateur', badge: 'Organisateur' },
  ADMIN: { name: 'Administrateur', badge: 'Admin' },
  SUPERADMIN: { name: 'Super Administrateur', badge: 'Super Admin' },
};
