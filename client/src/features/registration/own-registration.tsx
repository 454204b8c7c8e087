import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { CancelMyRegistration } from './cancel-my-registration';
import { LotteryResult } from './lottery-result';
import type { MyRegistrationFragment, RegisterPanelFragment } from './register-panel.generated';
import { RegistrationLink } from './registration-link';
import { RegistrationStanding } from './registration-standing';
import { WaitingRelatives } from './waiting-relatives';

interface Props {
  event: RegisterPanelFragment;
  registration: MyRegistrationFragment;
}

export default function OwnRegistration({ event, registration }: Props): ReactNode {
  return (
    <>
      <RegistrationStanding registration={registration} event={event} />
      <WaitingRelatives registration={registration} />
      <LotteryResult event={event} rank={registration.lotteryRank} />
      <RegistrationLink registration={registration} />
      {Boolean(registration.sheets?.length) && (
        <ButtonLink
          to={`/events/${event.id}/sheet`}
          variant={registration.missing.length > 0 ? 'outline' : 'solid'}
        >
          <BookOpen />
          Lire ma fiche
        </ButtonLink>
      )}
      {registration.viewerCan.cancel && <CancelMyRegistration registration={registration} terms={event} />}
    </>
  );
}
