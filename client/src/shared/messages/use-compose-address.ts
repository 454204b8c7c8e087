import { useLocation } from 'react-router-dom';

type Start = { message: string } | { template: string };

/** The composer of the page that is shown: an event's, or the admins', which may name an event with `?event=`. */
export function useComposeAddress(eventId: string | null): (start: Start) => string {
  const { search, hash } = useLocation();
  const event = new URLSearchParams(search).get('event');
  const onEventPage: Record<string, string> = eventId ? { tab: 'communications' } : {};
  const place = event ? { event } : onEventPage;
  return (start) => `?${new URLSearchParams({ ...place, view: 'compose', ...start })}${hash}`;
}
