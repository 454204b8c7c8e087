import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Page } from '../../../shared/layout/page';
import { PageTitle } from '../../../shared/layout/page-title';
import { CriticalZone } from './critical-zone';
import { useManagedUserQuery } from './profile.generated';
import { UserMails } from './user-mails';
import { UserRegistrations } from './user-registrations';
import { UserSummary } from './user-summary';

interface Props {
  userId: string;
  /** Sections that other features write. */
  roles: ReactNode;
  records: ReactNode;
}

const NOT_FOUND = (
  <>
    <PageTitle>Utilisateur introuvable</PageTitle>
    <EmptyState
      icon={UserX}
      title="Utilisateur introuvable"
      titleAs="h1"
      description="Ce compte n’existe pas, ou a été effacé."
    />
  </>
);

export function UserProfile({ userId, roles, records }: Props): ReactNode {
  const query = useManagedUserQuery({ variables: { id: userId } });
  return (
    <QueryResult isPage query={query}>
      {({ managedUser: person }) =>
        person ? (
          <Page title={person.user.displayName}>
            <UserSummary person={person} />
            {person.kind === 'CLAIMED' && roles}
            <UserRegistrations person={person} />
            <UserMails userId={person.id} />
            {records}
            <CriticalZone person={person} />
          </Page>
        ) : (
          NOT_FOUND
        )
      }
    </QueryResult>
  );
}
