import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import type { ParticipantsEventFragment } from '../participants.generated';
import { Notes } from './notes';
import { useParticipantPageQuery, type ParticipantPageFragment } from './person.generated';
import { ProfileSection } from './profile-section';
import { Standing } from './standing';
import { TeamValues } from './team-values';

interface Props {
  event: ParticipantsEventFragment;
  registrationId: string;
  /** The sections that other features add. */
  children: (registration: ParticipantPageFragment) => ReactNode;
}

export function Person({ event, registrationId, children }: Props): ReactNode {
  const { manageRegistrations } = event.viewerCan;
  const query = useParticipantPageQuery({
    variables: { eventId: event.id, registrationId, withAddresses: manageRegistrations },
  });
  return (
    <QueryResult query={query}>
      {(data) => {
        const { registration, teamColumns } = data.event ?? {};
        if (!registration) {
          return (
            <EmptyState
              icon={UserX}
              title="Inscription introuvable"
              description="Retrouvez cette personne depuis la liste des participants."
            />
          );
        }
        return (
          <>
            <Standing event={event} registration={registration} />
            {manageRegistrations && registration.status !== 'CANCELLED' && (
              <ProfileSection event={event} registration={registration} />
            )}
            {teamColumns && teamColumns.length > 0 && (
              <TeamValues teamColumns={teamColumns} registration={registration} />
            )}
            {registration.notes && <Notes registrationId={registrationId} notes={registration.notes} />}
            {children(registration)}
          </>
        );
      }}
    </QueryResult>
  );
}
