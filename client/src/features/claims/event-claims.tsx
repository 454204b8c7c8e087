import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { ClaimList } from './claim-list';
import { useMyClaimsQuery } from './claims.generated';

/** Seats that the team entered under the viewer's address, who would otherwise register and pay again. */
export default function EventClaims({ eventId }: { eventId: string }): ReactNode {
  const query = useMyClaimsQuery();
  if (!query.data && !query.error) return null;
  return (
    <QueryResult query={query} of="des inscriptions faites avec votre adresse">
      {({ myClaims }) => <ClaimList claims={myClaims.filter((claim) => claim.eventId === eventId)} />}
    </QueryResult>
  );
}
