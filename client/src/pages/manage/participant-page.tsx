import { useState, type ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { GuardianConsent } from '../../features/guardian/guardian-consent';
import { Ledger } from '../../features/ledger/ledger';
import { RegistrationHistory } from '../../features/management/history/registration-history';
import { OptionChoices } from '../../features/options/option-choices';
import { Person } from '../../features/participants/person/person';
import { Answers } from '../../features/questionnaire/answers/answers';
import { useEventId } from '../../shared/url/use-event-id';
import { ManageFrame } from './manage-frame';

export default function ParticipantPage(): ReactNode {
  const eventId = useEventId();
  const { registrationId = '' } = useParams();
  // Read once: turning a page of the history forgets it.
  const [origin] = useState(useLocation().state as { list?: string } | null);
  const back = {
    to: origin?.list ?? `/events/${eventId}/manage/participants`,
    label: origin?.list?.includes('/manage/payments') ? 'Retour aux paiements' : 'Retour aux participants',
  };
  const section = { registrationId, asTeam: true };

  return (
    <ManageFrame title="Participant" needs="readRegistrations" back={back}>
      {(event) => {
        const { manageRegistrations, readHealth, manageMoney, readStats } = event.viewerCan;
        return (
          <Person event={event} registrationId={registrationId}>
            {({ createdAt }) => (
              <>
                {manageRegistrations && <GuardianConsent {...section} />}
                {(manageRegistrations || readHealth) && <Answers {...section} />}
                {manageRegistrations && <OptionChoices {...section} />}
                {manageMoney && <Ledger {...section} />}
                {readStats && (
                  <RegistrationHistory
                    eventId={eventId}
                    registrationId={registrationId}
                    createdAt={createdAt}
                  />
                )}
              </>
            )}
          </Person>
        );
      }}
    </ManageFrame>
  );
}
