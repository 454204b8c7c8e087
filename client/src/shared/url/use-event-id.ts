import { useParams } from 'react-router-dom';

/** `fallback` serves on a page whose path names no event. */
export function useEventId(fallback?: string): string {
  const { eventId = fallback } = useParams();
  if (!eventId) throw new Error('This route has no :eventId.');
  return eventId;
}
