import { Button } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { useUrlParameters } from '../../../shared/url/use-url-state';
import { ComposeForm } from './compose-form';
import { useComposeDeskQuery, useMessageToEditQuery } from './compose.generated';
import type { MessageFormOptions } from './use-message-form';

function StoredMessage({ id, ...props }: MessageFormOptions & { id: string }): ReactNode {
  const query = useMessageToEditQuery({ variables: { id } });
  return (
    <>
      <QueryResult query={query}>
        {({ communication }) => <ComposeForm {...props} message={communication} />}
      </QueryResult>
      {query.error && !query.data && (
        <Button mt="4" onClick={() => props.onOpen(null)}>
          Nouveau message
        </Button>
      )}
    </>
  );
}

/** Writes a new message, or the one that `?message=` names. */
export function Compose({ eventId }: { eventId: string | null }): ReactNode {
  const [params, update] = useUrlParameters();
  const [round, setRound] = useState(0);
  const query = useComposeDeskQuery({
    variables: { eventId, id: eventId ?? '', hasEvent: eventId !== null },
  });
  const messageId = params.get('message');

  function open(id: string | null): void {
    if (id === null && messageId === null) setRound(round + 1);
    else update({ message: id ?? '' }, { replace: true });
  }

  return (
    <QueryResult key={eventId} query={query}>
      {(desk) =>
        messageId ? (
          <StoredMessage key={messageId} id={messageId} eventId={eventId} desk={desk} onOpen={open} />
        ) : (
          <ComposeForm key={round} eventId={eventId} desk={desk} onOpen={open} />
        )
      }
    </QueryResult>
  );
}
