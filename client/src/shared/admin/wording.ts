import type { AssignedRole, Role } from '../api/schema.generated';

export const ROLE_NAMES: Record<Role | AssignedRole, string> = {
  PLAYER: 'Joueur',
  ORGANIZER: 'Organisateur',
  ADMIN: 'Administrateur',
  SUPERADMIN: 'Super administrateur',
  OWNER: 'Propriétaire',
  GAME_MASTER: 'Maître du jeu',
};
