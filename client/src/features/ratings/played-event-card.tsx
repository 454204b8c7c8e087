import { Heading, LinkBox, LinkOverlay, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { formatEventDay } from '../../shared/format/dates';
import { Panel } from '../../shared/layout/panel';
import { Prose } from '../../shared/layout/prose';
import { StatusBadge } from '../../shared/layout/status-badge';
import { RatingDialog } from './rating-dialog';
import type { PlayedEventFragment } from './ratings.generated';
import { Stars } from './stars';

export function PlayedEventCard({ event }: { event: PlayedEventFragment }): ReactNode {
  const { myRating } = event;
  return (
    <Panel md={{ flexDirection: 'row', alignItems: 'center' }}>
      <Stack flex="1" minW="0" align="start">
        <LinkBox>
          <Heading as="h3" size="lg">
            <LinkOverlay asChild focusVisibleRing="outside" _hover={{ color: 'accent.fg' }}>
              <Link to={`/events/${event.id}`}>{event.title}</Link>
            </LinkOverlay>
          </Heading>
          <Text textStyle="sm" color="fg.muted">
            {formatEventDay(event)}
          </Text>
        </LinkBox>
        {event.displayStatus === 'CANCELLED' && <StatusBadge label="Événement annulé" color="red" />}
        {myRating && <Stars score={myRating.score} />}
        {myRating?.review && <Prose text={myRating.review} fontSize="sm" maxW="full" />}
      </Stack>
      {event.viewerCanRate && (
        <DialogButton variant="outline" dialog={(close) => <RatingDialog event={event} onClose={close} />}>
          {myRating ? 'Modifier mon avis' : 'Noter cet événement'}
        </DialogButton>
      )}
    </Panel>
  );
}
