import type { Level } from '../api/schema.generated';
import type { StatusLook } from '../layout/status-badge';

/** An event's difficulty, or a player's experience. */
export const LEVELS: Record<Level, StatusLook> = {
  BEGINNER: { label: 'Débutant', color: 'green' },
  INTERMEDIATE: { label: 'Intermédiaire', color: 'yellow' },
  ADVANCED: { label: 'Avancé', color: 'purple' },
  CONFIRMED: { label: 'Confirmé', color: 'gray' },
  EXPERT: { label: 'Expert', color: 'red' },
};

export const LEVEL_OPTIONS = Object.entries(LEVELS).map(([value, { label }]) => ({ value, label }));
