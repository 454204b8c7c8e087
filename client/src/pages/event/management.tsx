import { lazy, useState, type ReactNode } from 'react';
import { Redirect } from '../../shared/url/redirect';

const ManagementPanel = lazy(() => import('../manage/management-panel'));

/** A phone gets the compact panel, and a wider screen the management pages. */
export function Management({ eventId }: { eventId: string }): ReactNode {
  // Read once: turning a phone on its side must not take away what is being typed.
  const [isWide] = useState(() => matchMedia('(min-width: 48rem)').matches);
  return isWide ? <Redirect to={`/events/${eventId}/manage`} /> : <ManagementPanel eventId={eventId} />;
}
