import type { Role, TeamRole, UserKind } from '../api/schema.generated';

export const ROLE_NAMES: Record<Role | TeamRole | 'OWNER', string> = {
  PLAYER: 'Joueur',
  ORGANIZER: 'Organisateur',
  ADMIN: 'Administrateur',
  SUPERADMIN: 'Super administrateur',
  OWNER: 'Propriétaire',
  GAME_MASTER: 'Maître du jeu',
};

export const USER_KINDS: Record<UserKind, string> = {
  CLAIMED: 'Réclamé',
  UNCLAIMED: 'Non réclamé',
  CHILD: 'Enfant',
};
