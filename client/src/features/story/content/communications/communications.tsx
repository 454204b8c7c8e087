import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { EventTemplates } from '../../../../shared/messages/event-templates';
import { useEdited } from '../list/use-edited';
import { useCommunicationsQuery, type PreparedMessagesFragment } from './communications.generated';
import { Reminders } from './reminders';

function PreparedMessages({ event }: { event: PreparedMessagesFragment }): ReactNode {
  const [editedId, edit] = useEdited('TEMPLATE', event.messageTemplates ?? []);
  return (
    <Stack gap="10">
      <EventTemplates event={event} editedId={editedId} onEdit={edit} />
      <Reminders event={event} />
    </Stack>
  );
}

export default function Communications({ eventId }: { eventId: string }): ReactNode {
  const query = useCommunicationsQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>{({ event }) => event && <PreparedMessages event={event} />}</QueryResult>
  );
}
