import type { ReactNode } from 'react';
import { EVENT_STATUSES } from '../../shared/event-status';
import { StatusBadge } from '../../shared/layout/status-badge';
import type { EventStatusBadgeFragment } from './event-status-badge.generated';

export function EventStatusBadge({ event }: { event: EventStatusBadgeFragment }): ReactNode {
  return <StatusBadge {...EVENT_STATUSES[event.displayStatus]} />;
}
