import type { ReactNode } from 'react';
import { Link, useLocation, type LinkProps } from 'react-router-dom';

interface Props extends Omit<LinkProps, 'to'> {
  eventId: string;
  registrationId: string;
}

/** Tells the person's page which list to lead back to, filters included. */
export function PersonLink({ eventId, registrationId, ...link }: Props): ReactNode {
  const { pathname, search, hash } = useLocation();
  return (
    <Link
      to={`/events/${eventId}/manage/participants/${registrationId}`}
      state={{ list: pathname + search + hash }}
      {...link}
    />
  );
}
