import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ConsentForm } from '../../features/guardian/consent-form';
import { DeadLink } from '../../features/guardian/dead-link';
import { useGuardianRequestQuery } from '../../features/guardian/guardian-request.generated';
import { QueryResult } from '../../shared/feedback/query-result';
import { StageDoor } from '../auth/stage-door';

export default function ConsentPage(): ReactNode {
  const [params] = useSearchParams();
  const token = params.get('token') ?? '';
  const query = useGuardianRequestQuery({ variables: { token } });
  return (
    <StageDoor
      title="Autorisation parentale"
      lead="Avant 18&nbsp;ans, il faut l’accord d’un parent pour jouer."
    >
      <QueryResult query={query}>
        {({ guardianRequest }) =>
          guardianRequest ? <ConsentForm token={token} request={guardianRequest} /> : <DeadLink />
        }
      </QueryResult>
    </StageDoor>
  );
}
