import { Text } from '@chakra-ui/react';
import { lazy, Suspense, type ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { Panel } from '../../shared/layout/panel';
import type { RateEventCardFragment } from './rate-event-card.generated';
import { Stars } from './stars';

// Most visitors to an event never rate it, and need not download a form.
const RatingDialog = lazy(async () => ({ default: (await import('./rating-dialog')).RatingDialog }));

export default function RateEventCard({ event }: { event: RateEventCardFragment }): ReactNode {
  const { myRating } = event;
  return (
    <Panel gap="3" mt="2">
      <Text fontWeight="medium">
        {myRating ? 'Merci pour votre avis.' : 'Qu’avez-vous pensé de ce jeu\u00a0?'}
      </Text>
      {myRating && <Stars score={myRating.score} />}
      <DialogButton
        variant={myRating ? 'outline' : 'solid'}
        dialog={(close) => (
          <Suspense>
            <RatingDialog event={event} onClose={close} />
          </Suspense>
        )}
      >
        {myRating ? 'Modifier mon avis' : 'Noter cet événement'}
      </DialogButton>
    </Panel>
  );
}
