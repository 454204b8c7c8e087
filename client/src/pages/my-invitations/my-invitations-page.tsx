import type { ReactNode } from 'react';
import ClaimList from '../../features/claims/claim-list';
import { useMyClaimsQuery } from '../../features/claims/claims.generated';
import { MyInvitations } from '../../features/invitations/my-invitations';
import { QueryResult } from '../../shared/feedback/query-result';
import { Page } from '../../shared/layout/page';

export default function MyInvitationsPage(): ReactNode {
  const claims = useMyClaimsQuery();
  return (
    <Page title="Mes invitations" lead="Les équipes et les événements qui vous attendent." maxW="3xl">
      <QueryResult query={claims}>{({ myClaims }) => <ClaimList claims={myClaims} />}</QueryResult>
      <MyInvitations isAlone={claims.data?.myClaims.length === 0} />
    </Page>
  );
}
