import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { Lottery } from './lottery';
import { Rules } from './rules/rules';
import { Safety } from './safety/safety';
import { useTicketingQuery } from './ticketing.generated';
import { Tiers } from './tiers/tiers';

interface Props {
  eventId: string;
  /** What else is sold, shown after the tiers. */
  children: ReactNode;
}

export function Ticketing({ eventId, children }: Props): ReactNode {
  const query = useTicketingQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event && (
          <>
            <Rules event={event} candidates={event.candidateCount ?? 0} />
            {(event.registrationMode === 'LOTTERY' || event.lottery) && (
              <Lottery event={event} candidates={event.candidateCount ?? 0} />
            )}
            <Tiers event={event} />
            {children}
            <Safety event={event} />
          </>
        )
      }
    </QueryResult>
  );
}
