import type { ReactNode } from 'react';
import { useEventId } from '../../shared/url/use-event-id';
import { Redirect } from '../../shared/url/redirect';

export function ToEventTab({ tab }: { tab: string }): ReactNode {
  return <Redirect to={`/events/${useEventId()}?tab=${tab}`} />;
}
