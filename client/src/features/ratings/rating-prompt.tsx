import { Text } from '@chakra-ui/react';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { quote } from '../../shared/format/text';
import { Panel } from '../../shared/layout/panel';
import { HISTORY_PAGE_SIZE } from './played-events';
import { RatingDialog } from './rating-dialog';
import { usePlayedEventsQuery } from './ratings.generated';

/** A shortcut to the latest unrated event. It shares its request with the history, which reports a failure. */
export function RatingPrompt(): ReactNode {
  const { data } = usePlayedEventsQuery({ variables: { page: 1, limit: HISTORY_PAGE_SIZE } });
  const event = data?.events.items.find(({ viewerCanRate, myRating }) => viewerCanRate && !myRating);
  if (!event) return null;
  return (
    <Panel
      key={event.id}
      gap="3"
      bg="accent.subtle"
      borderColor="accent.muted"
      md={{ flexDirection: 'row', alignItems: 'center' }}
    >
      <Text flex="1" fontWeight="medium">
        Qu’avez-vous pensé de {quote(event.title)}&nbsp;?
      </Text>
      <DialogButton dialog={(close) => <RatingDialog event={event} onClose={close} />}>
        <Star />
        Donner mon avis
      </DialogButton>
    </Panel>
  );
}
