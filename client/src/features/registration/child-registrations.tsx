import { Heading } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Panel } from '../../shared/layout/panel';
import { AcceptOffer } from './accept-offer';
import type { RegisterPanelFragment } from './register-panel.generated';
import { RegistrationLink } from './registration-link';
import { StandingSummary } from './standing-summary';
import { WaitingRelatives } from './waiting-relatives';
import { WishesLink } from './wishes-link';

export default function ChildRegistrations({ event }: { event: RegisterPanelFragment }): ReactNode {
  // The parent's own panel then says who waits with whom.
  const parentWaits = event.myRegistration?.status === 'WAITING_LIST';
  return event.childRegistrations.map((registration) => {
    const { id, user, viewerCan } = registration;
    return (
      <Panel key={id} as="section" aria-label={user.firstName} gap="3">
        <Heading size="lg">{user.firstName}</Heading>
        <StandingSummary registration={registration} event={event} />
        {viewerCan.acceptOffer && <AcceptOffer registrationId={id} />}
        {(viewerCan.acceptOffer || !parentWaits) && <WaitingRelatives registration={registration} />}
        <RegistrationLink registration={registration} />
        <WishesLink eventId={event.id} registration={registration} />
      </Panel>
    );
  });
}
