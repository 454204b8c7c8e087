import { Flex, Heading, LinkBox, LinkOverlay, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatEventDay } from '../../shared/format/dates';
import { formatPrice } from '../../shared/format/money';
import { Panel } from '../../shared/layout/panel';
import { StatusBadge } from '../../shared/layout/status-badge';
import { describeRegistration } from '../../shared/registration-status';
import { AcceptOffer } from './accept-offer';
import { CancelMyRegistration } from './cancel-my-registration';
import { describeHold } from './describe-hold';
import { LotteryResult } from './lottery-result';
import type { RegistrationCardFragment } from './my-registrations.generated';

export function RegistrationCard({ registration }: { registration: RegistrationCardFragment }): ReactNode {
  const { id, event, tier, holdUntil, priceCents, viewerCan } = registration;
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
        {event && (
          <Text textStyle="sm" color="fg.muted">
            {formatEventDay(event)}
          </Text>
        )}
      </LinkBox>
      <Flex gap="2" align="center" wrap="wrap" aria-live="polite">
        <StatusBadge {...describeRegistration(registration)} />
        {event?.displayStatus === 'CANCELLED' && <StatusBadge label="Événement annulé" color="red" />}
        {event?.displayStatus === 'COMPLETED' && <StatusBadge label="Terminé" color="gray" />}
        {priceCents !== null && (
          <Text ms="auto" fontWeight="bold">
            {formatPrice(priceCents)}
          </Text>
        )}
      </Flex>
      {tier && <Text textStyle="sm">Tarif&nbsp;: {tier.name}</Text>}
      {event && holdUntil && <Text textStyle="sm">{describeHold(holdUntil, event.timeZone)}</Text>}
      {event && <LotteryResult event={event} rank={registration.lotteryRank} />}
      <Flex gap="2" wrap="wrap" mdDown={{ flexDirection: 'column' }} _empty={{ display: 'none' }}>
        {viewerCan.acceptOffer && <AcceptOffer registrationId={id} />}
        {viewerCan.cancel && <CancelMyRegistration registration={registration} terms={event} />}
      </Flex>
    </Panel>
  );
}
