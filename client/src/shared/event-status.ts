import type { EventDisplayStatus } from './api/schema.generated';
import type { StatusLook } from './layout/status-badge';

export const EVENT_STATUSES: Record<EventDisplayStatus, StatusLook> = {
  PLANNED: { label: 'Planifié', color: 'blue' },
  CONFIRMED: { label: 'Confirmé', color: 'green' },
  FULL: { label: 'Complet', color: 'yellow' },
  ONGOING: { label: 'En cours', color: 'gray' },
  COMPLETED: { label: 'Terminé', color: 'gray' },
  CANCELLED: { label: 'Annulé', color: 'red' },
};
