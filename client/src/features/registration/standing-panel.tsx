import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { Panel } from '../../shared/layout/panel';
import { useViewerId } from '../../shared/session/use-viewer-id';
import { AcceptOffer } from './accept-offer';
import { ActionsRow } from './actions-row';
import type { RegistrationCardFragment } from './my-registrations.generated';
import { StandingSummary } from './standing-summary';
import { WaitingRelatives } from './waiting-relatives';
import { WishesLink } from './wishes-link';

export function StandingPanel({ registration }: { registration: RegistrationCardFragment }): ReactNode {
  const { id, event, user, sheets, viewerCan } = registration;
  const isOwn = user.id === useViewerId();
  return (
    <Panel as="section" aria-label="Inscription" gap="3" borderTopWidth="3px" borderTopColor="accent.solid">
      <StandingSummary
        registration={registration}
        event={event}
        hidesHold={registration.pendingReason === 'PAYMENT'}
      />
      <WaitingRelatives registration={registration} />
      <ActionsRow>
        {viewerCan.acceptOffer && <AcceptOffer registrationId={id} />}
        {event && <WishesLink eventId={event.id} registration={registration} />}
        {event && Boolean(sheets?.length) && (
          <ButtonLink to={`/events/${event.id}/sheet?registration=${id}`} variant="outline">
            <BookOpen />
            Lire {isOwn ? 'ma' : 'sa'} fiche
          </ButtonLink>
        )}
      </ActionsRow>
    </Panel>
  );
}
