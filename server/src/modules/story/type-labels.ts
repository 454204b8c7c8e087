import type { RelationshipType } from './relationships/relationship.entity.js';
import type { PhaseType } from './timeline/game-phase.entity.js';

export const RELATIONSHIP_TYPES: Record<RelationshipType, string> = {
  ALLY: 'Alliance',
  ENEMY: 'Hostilité',
  ROMANTIC: 'Amour',
  FAMILY: 'Famille',
  OTHER: 'Autre lien',
};

export const PHASE_TYPES: Record<PhaseType, string> = {
  PREPARATION: 'Préparation',
  BRIEFING: 'Briefing',
  GAMEPLAY: 'Jeu',
  BREAK: 'Pause',
  CLIMAX: 'Climax',
  DEBRIEF: 'Débriefing',
};
