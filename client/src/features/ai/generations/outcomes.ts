import type { GenerationOutcome } from '../../../shared/api/schema.generated';
import type { StatusLook } from '../../../shared/layout/status-badge';

export const OUTCOMES: Record<GenerationOutcome, StatusLook> = {
  RUNNING: { label: 'En cours', color: 'blue' },
  SUCCEEDED: { label: 'Réussie', color: 'green' },
  FAILED: { label: 'Échouée', color: 'red' },
  CANCELLED: { label: 'Annulée', color: 'gray' },
};
