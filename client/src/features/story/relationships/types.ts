import type { StatusLook } from '../../../shared/layout/status-badge';
import type { RelationshipType } from '../../../shared/api/schema.generated';
import { toOptions } from '../to-options';

export const RELATIONSHIP_TYPES: Record<RelationshipType, StatusLook> = {
  ALLY: { label: 'Alliance', color: 'green' },
  ENEMY: { label: 'Hostilité', color: 'red' },
  ROMANTIC: { label: 'Amour', color: 'purple' },
  FAMILY: { label: 'Famille', color: 'blue' },
  OTHER: { label: 'Autre', color: 'gray' },
};

export const TYPE_OPTIONS = toOptions(RELATIONSHIP_TYPES);
