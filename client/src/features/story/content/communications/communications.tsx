import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { useCommunicationsQuery, useReorderMessagesMutation } from './communications.generated';
import { Reminders } from './reminders';
import { Templates } from './templates';

export default function Communications({ eventId }: { eventId: string }): ReactNode {
  const query = useCommunicationsQuery({ variables: { eventId } });
  const [reorderMessages] = useReorderMessagesMutation();
  const reorder = (ids: string[]): Promise<unknown> => reorderMessages({ variables: { eventId, ids } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event && (
          <Stack gap="10">
            <Templates event={event} onReorder={reorder} />
            <Reminders event={event} onReorder={reorder} />
          </Stack>
        )
      }
    </QueryResult>
  );
}
