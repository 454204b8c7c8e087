import { MailOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { QueryResult } from '../../shared/feedback/query-result';
import { PagedList } from '../../shared/lists/paged-list';
import { InvitationCard } from './invitation-card';
import { useMyInvitationsQuery } from './my-invitations.generated';

/** `isAlone` says that the page shows nothing else, so that an empty list needs explaining. */
export function MyInvitations({ isAlone }: { isAlone: boolean }): ReactNode {
  const query = useMyInvitationsQuery();
  return (
    <QueryResult query={query}>
      {({ me, myInvitations }) => (
        <PagedList
          label="Invitations reçues"
          items={myInvitations}
          empty={
            isAlone && (
              <EmptyState
                icon={MailOpen}
                title="Aucune invitation en attente"
                description={`Une invitation est liée à une adresse e-mail, et celle de ce compte est ${me?.email}. Si vous en attendiez une, connectez-vous avec l’adresse qui l’a reçue, ou demandez qu’on vous la renvoie.`}
              />
            )
          }
        >
          {(invitation) => <InvitationCard invitation={invitation} />}
        </PagedList>
      )}
    </QueryResult>
  );
}
