import type { ReactNode } from 'react';
import { Reviews } from '../../features/ratings/reviews';
import { ManageFrame } from './manage-frame';

export default function ReviewsPage(): ReactNode {
  return <ManageFrame title="Avis">{(event) => <Reviews eventId={event.id} />}</ManageFrame>;
}
