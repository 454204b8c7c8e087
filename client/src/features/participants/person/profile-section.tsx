import type { ReactNode } from 'react';
import { UNCACHED } from '../../../shared/api/uncached';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import type { ParticipantFragment } from '../participant-row.generated';
import type { ParticipantsEventFragment } from '../participants.generated';
import { ParticipantProfile } from './participant-profile';
import { usePersonProfileQuery } from './profile-section.generated';
import { UnclaimedActions } from './unclaimed-actions';

interface Props {
  event: ParticipantsEventFragment;
  registration: ParticipantFragment;
}

export function ProfileSection({ event, registration }: Props): ReactNode {
  const { isUnclaimed } = registration;
  const withHealth = event.viewerCan.readHealth && !isUnclaimed;
  // Kept out of the cache: a consent can be withdrawn, and the server audits some reads.
  const query = usePersonProfileQuery({
    variables: { eventId: event.id, registrationId: registration.id, withHealth },
    ...UNCACHED,
  });
  return (
    <Section title="Profil">
      <QueryResult query={query}>
        {(data) => {
          const user = data.event?.registration?.user;
          return (
            user && (
              <Panel>
                <ParticipantProfile user={user} hasAccount={!isUnclaimed} withHealth={withHealth} />
                {isUnclaimed && (
                  <UnclaimedActions eventId={event.id} registration={registration} user={user} />
                )}
              </Panel>
            )
          );
        }}
      </QueryResult>
    </Section>
  );
}
