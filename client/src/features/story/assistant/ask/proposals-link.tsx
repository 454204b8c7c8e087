import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../../shared/layout/button-link';

export function ProposalsLink({ eventId }: { eventId: string }): ReactNode {
  return (
    <ButtonLink to={`/events/${eventId}/proposals`} variant="ghost">
      <History />
      Toutes les propositions
    </ButtonLink>
  );
}
