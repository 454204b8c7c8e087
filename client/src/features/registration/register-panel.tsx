import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { Panel } from '../../shared/layout/panel';
import { CancelMyRegistration } from './cancel-my-registration';
import { ClosureNotice } from './closure-notice';
import { JoinEvent } from './join-event';
import type { RegisterPanelFragment } from './register-panel.generated';
import { RegistrationStanding } from './registration-standing';

export function RegisterPanel({ event }: { event: RegisterPanelFragment }): ReactNode {
  const registration = event.myRegistration;
  const isClosed = event.availability === 'CLOSED';
  return (
    <Panel
      as="section"
      aria-label="Inscription"
      aria-live="polite"
      gap="3"
      borderTopWidth="3px"
      borderTopColor="accent.solid"
    >
      {isClosed && <ClosureNotice event={event} />}
      {!isClosed && !registration && <JoinEvent event={event} />}
      {registration && (
        <>
          <RegistrationStanding registration={registration} timeZone={event.timeZone} />
          {Boolean(registration.sheets?.length) && (
            <ButtonLink to={`/events/${event.id}/sheet`}>
              <BookOpen />
              Lire ma fiche
            </ButtonLink>
          )}
          {registration.viewerCan.cancel && (
            <CancelMyRegistration registration={registration} terms={event} />
          )}
        </>
      )}
    </Panel>
  );
}
