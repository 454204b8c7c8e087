import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { IntrigueScreen } from '../../features/story/intrigues/intrigue-screen';
import { useEventId } from '../../shared/url/use-event-id';
import { ItemFrame } from './item-frame';

export default function IntriguePage(): ReactNode {
  const eventId = useEventId();
  const { intrigueId = '' } = useParams();
  return (
    <ItemFrame eventId={eventId} tab="intrigues" backLabel="Toutes les intrigues">
      <IntrigueScreen key={intrigueId} eventId={eventId} id={intrigueId} />
    </ItemFrame>
  );
}
