import { Button, Portal, Stack } from '@chakra-ui/react';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Notice } from '../../../shared/feedback/notice';
import { useComposeAddress } from '../../../shared/messages/use-compose-address';
import { useViewerId } from '../../../shared/session/use-viewer-id';
import { addressedEvents } from './addressed-events';
import { Countdown } from './countdown';
import { useLeavingMessagesQuery } from './undo-bar.generated';

interface Props {
  eventId: string | null;
  /** Where its composer is, when not on this page. */
  path?: string;
  onFailure: (message: string) => void;
}

function LeavingMessages({ eventId, path = '', onFailure }: Props): ReactNode {
  const viewerId = useViewerId();
  const composeAddress = useComposeAddress(eventId);
  const navigate = useNavigate();
  // A cached `secondsLeft` would be out of date.
  const { data, error, refetch } = useLeavingMessagesQuery({
    variables: { eventId },
    fetchPolicy: 'network-only',
  });
  if (error)
    return (
      <Notice status="warning" title="Les envois en cours n’ont pas pu être lus.">
        <Button variant="outline" onClick={() => void refetch().catch(() => undefined)}>
          Réessayer
        </Button>
      </Notice>
    );
  // Whoever releases a message becomes its sender, so each bar keeps to its viewer's.
  return data?.communications.items
    .filter(({ sender }) => sender.id === viewerId)
    .map((message) => (
      <Countdown
        key={message.id}
        message={message}
        onUndone={() => void navigate(path + composeAddress({ message: message.id }))}
        onFailure={onFailure}
      />
    ));
}

/** The messages that can still be held back, above the page. */
export function UndoBar({ eventId }: { eventId: string | null }): ReactNode {
  const others = useSyncExternalStore(addressedEvents.subscribe, addressedEvents.get);
  // Kept here, since the message that it is about leaves the bar.
  const [failure, setFailure] = useState<string>();
  return (
    <Portal>
      <Stack
        as="aside"
        aria-label="Envois en cours"
        aria-live="polite"
        pos="fixed"
        insetX="3"
        // Clear of a toast, which would hide the buttons for half of the delay.
        bottom={{ base: '36', md: '20' }}
        maxW="2xl"
        mx="auto"
        zIndex="banner"
      >
        <LeavingMessages key={eventId} eventId={eventId} onFailure={setFailure} />
        {eventId === null &&
          others.map((id) => (
            <LeavingMessages key={id} eventId={id} path={`/events/${id}`} onFailure={setFailure} />
          ))}
        {failure && (
          <Notice status="error" title={failure}>
            <Button variant="outline" onClick={() => setFailure(undefined)}>
              Fermer
            </Button>
          </Notice>
        )}
      </Stack>
    </Portal>
  );
}
