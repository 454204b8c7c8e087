import { BookOpen } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { CancelMyRegistration } from './cancel-my-registration';
import { LotteryResult } from './lottery-result';
import type { MyRegistrationFragment, RegisterPanelFragment } from './register-panel.generated';
import { RegistrationLink } from './registration-link';
import { RegistrationStanding } from './registration-standing';
import { WaitingRelatives } from './waiting-relatives';
import { WishesLink } from './wishes-link';

interface Props {
  event: RegisterPanelFragment;
  registration: MyRegistrationFragment;
  onShown?: () => void;
}

export default function OwnRegistration({ event, registration, onShown }: Props): ReactNode {
  useEffect(() => {
    onShown?.();
  }, [onShown]);
  return (
    <>
      <RegistrationStanding registration={registration} event={event} />
      <WaitingRelatives registration={registration} />
      <LotteryResult event={event} rank={registration.lotteryRank} />
      <RegistrationLink registration={registration} />
      <WishesLink eventId={event.id} registration={registration} />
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
