import type { Role, TeamRole } from '../api/schema.generated';

export const ROLE_NAMES: Record<Role | TeamRole | 'OWNER', string> = {
  PLAYER: 'Joueur',
  ORGANIZER: 'Organisateur',
  ADMIN: 'Administrateur',
  SUPERADMIN: 'Super administrateur',
  OWNER: 'Propriétaire',
  GAME_MASTER: 'Maître du jeu',
};
