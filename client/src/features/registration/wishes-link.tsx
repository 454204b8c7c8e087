import { ListOrdered } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { useViewerId } from '../../shared/session/use-viewer-id';
import type { MyRegistrationFragment } from './register-panel.generated';

interface Props {
  eventId: string;
  registration: MyRegistrationFragment;
}

export function WishesLink({ eventId, registration: { id, user, viewerCan } }: Props): ReactNode {
  const isOwn = user.id === useViewerId();
  if (!viewerCan.wish) return null;

  return (
    <ButtonLink to={`/events/${eventId}/wishes?registration=${id}`} variant="outline">
      <ListOrdered />
      {isOwn ? 'Mes' : 'Ses'} vœux de personnage
    </ButtonLink>
  );
}
