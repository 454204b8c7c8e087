import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { Lottery } from './lottery';
import { Rules } from './rules/rules';
import { useTicketingQuery, type TicketedEventFragment } from './ticketing.generated';
import { Tiers } from './tiers/tiers';

export function Ticketing({ eventId }: { eventId: string }): ReactNode {
  const query = useTicketingQuery({ variables: { eventId } });
  return <QueryResult query={query}>{({ event }) => event && <Sections event={event} />}</QueryResult>;
}

function Sections({ event }: { event: TicketedEventFragment }): ReactNode {
  const candidates = (event.registrations ?? []).filter(
    ({ pendingReason }) => pendingReason === 'SELECTION',
  ).length;
  return (
    <>
      <Rules event={event} candidates={candidates} />
      {(event.registrationMode === 'LOTTERY' || event.lottery) && (
        <Lottery event={event} candidates={candidates} />
      )}
      <Tiers event={event} />
    </>
  );
}
