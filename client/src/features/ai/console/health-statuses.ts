import type { HealthStatus } from '../../../shared/api/schema.generated';
import type { StatusLook } from '../../../shared/layout/status-badge';

export const HEALTH_STATUSES: Record<HealthStatus, StatusLook> = {
  HEALTHY: { label: 'Opérationnel', color: 'green' },
  WARNING: { label: 'Avertissement', color: 'yellow' },
  ERROR: { label: 'Erreur', color: 'red' },
};
