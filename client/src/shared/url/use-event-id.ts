import { useParams } from 'react-router-dom';

export function useEventId(): string {
  const { eventId } = useParams();
  if (!eventId) throw new Error('This route has no :eventId.');
  return eventId;
}
