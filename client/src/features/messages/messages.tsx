import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { CentreBoundary } from './centre-boundary';
import { CentreTabs } from './centre-tabs';
import { UndoBar } from './compose/undo-bar';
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
          <>
            {desk.canSend && <UndoBar eventId={eventId} />}
            <CentreTabs desk={desk} />
            <OpenRecord desk={desk} />
          </>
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
