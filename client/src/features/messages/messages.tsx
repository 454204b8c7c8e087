import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { CentreBoundary } from './centre-boundary';
import { CentreTabs } from './centre-tabs';
import { useCommunicationDeskQuery } from './messages.generated';
import { OpenRecord } from './record/open-record';

interface Props {
  /** Null for the platform. */
  eventId: string | null;
}

function Centre({ eventId }: Props): ReactNode {
  return (
    <QueryResult query={useCommunicationDeskQuery({ variables: { eventId } })}>
      {({ communicationDesk }) => {
        const desk = { ...communicationDesk, eventId };
        return (
          <Stack gap="4">
            <CentreTabs desk={desk} />
            <OpenRecord desk={desk} />
          </Stack>
        );
      }}
    </QueryResult>
  );
}

/** The communications centre. */
export default function Messages({ eventId }: Props): ReactNode {
  return (
    <CentreBoundary key={eventId}>
      <Centre eventId={eventId} />
    </CentreBoundary>
  );
}
