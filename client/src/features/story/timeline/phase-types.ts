import type { PhaseType } from '../../../shared/api/schema.generated';
import type { StatusLook } from '../../../shared/layout/status-badge';

export const PHASE_TYPES: Record<PhaseType, StatusLook> = {
  PREPARATION: { label: 'Préparation', color: 'gray' },
  BRIEFING: { label: 'Briefing', color: 'blue' },
  GAMEPLAY: { label: 'Jeu', color: 'green' },
  BREAK: { label: 'Pause', color: 'yellow' },
  CLIMAX: { label: 'Climax', color: 'red' },
  DEBRIEF: { label: 'Débriefing', color: 'purple' },
};
