import { Heading, LinkBox, LinkOverlay, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatEventDay } from '../../shared/format/dates';
import { Panel } from '../../shared/layout/panel';
import { useViewerId } from '../../shared/session/use-viewer-id';
import { AcceptOffer } from './accept-offer';
import { ActionsRow } from './actions-row';
import { CancelMyRegistration } from './cancel-my-registration';
import type { RegistrationCardFragment } from './my-registrations.generated';
import { hasToDo, RegistrationLink } from './registration-link';
import { StandingSummary } from './standing-summary';
import { WaitingRelatives } from './waiting-relatives';

export function RegistrationCard({ registration }: { registration: RegistrationCardFragment }): ReactNode {
  const { id, event, user, viewerCan } = registration;
  const isOwn = user.id === useViewerId();
  const link = <RegistrationLink registration={registration} />;
  return (
    <Panel gap="3">
      <LinkBox>
        <Heading size="lg">
          {event ? (
            <LinkOverlay asChild focusVisibleRing="outside" _hover={{ color: 'accent.fg' }}>
              <Link to={`/events/${event.id}`}>{event.title}</Link>
            </LinkOverlay>
          ) : (
            'Événement devenu inaccessible'
          )}
        </Heading>
        {!isOwn && (
          <Text fontWeight="semibold" color="accent.fg">
            Pour {user.firstName}
          </Text>
        )}
        {event && (
          <Text textStyle="sm" color="fg.muted">
            {formatEventDay(event)}
          </Text>
        )}
      </LinkBox>
      <StandingSummary registration={registration} event={event} />
      <WaitingRelatives registration={registration} />
      {hasToDo(registration) && link}
      <ActionsRow>
        {viewerCan.acceptOffer && <AcceptOffer registrationId={id} />}
        {!hasToDo(registration) && link}
        {viewerCan.cancel && <CancelMyRegistration registration={registration} terms={event} />}
      </ActionsRow>
    </Panel>
  );
}
