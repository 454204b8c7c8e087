import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useEventId } from '../../shared/url/use-event-id';

export function ToEventTab({ tab }: { tab: string }): ReactNode {
  return <Navigate to={`/events/${useEventId()}?tab=${tab}`} replace />;
}
