import type { TeamRole } from '../api/schema.generated';

export const TEAM_ROLES: Record<TeamRole, { label: string; hint: string }> = {
  ORGANIZER: {
    label: 'Organisateur',
    hint: 'Modifie l’événement et l’histoire, suit les participants et leur écrit.',
  },
  GAME_MASTER: {
    label: 'Maître du jeu',
    hint: 'Lit toute l’histoire, les messages et le nom des participants, sans rien modifier.',
  },
};
