import type { ReactNode } from 'react';
import type { EventDisplayStatus } from '../../shared/api/schema.generated';
import { StatusBadge, type StatusLook } from '../../shared/layout/status-badge';
import type { EventStatusBadgeFragment } from './event-status-badge.generated';

export const EVENT_STATUSES: Record<EventDisplayStatus, StatusLook> = {
  PLANNED: { label: 'Planifié', color: 'blue' },
  CONFIRMED: { label: 'Confirmé', color: 'green' },
  FULL: { label: 'Complet', color: 'yellow' },
  ONGOING: { label: 'En cours', color: 'gray' },
  COMPLETED: { label: 'Terminé', color: 'gray' },
  CANCELLED: { label: 'Annulé', color: 'red' },
};

export function EventStatusBadge({ event }: { event: EventStatusBadgeFragment }): ReactNode {
  return <StatusBadge {...EVENT_STATUSES[event.displayStatus]} />;
}
