import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';
import { formatPrice } from '../../shared/format/money';
import { formatZonedMoment } from '../../shared/format/zoned-moment';
import { ButtonLink } from '../../shared/layout/button-link';
import { useAuthPath } from '../../shared/session/return-to';
import { useIsSignedIn } from '../../shared/session/session';
import { Headline } from './headline';
import { useRegisterMutation, type RegisterPanelFragment } from './register-panel.generated';

export function JoinEvent({ event }: { event: RegisterPanelFragment }): ReactNode {
  const isSignedIn = useIsSignedIn();
  const [signUpPath, signInPath] = [useAuthPath('signup'), useAuthPath('signin')];
  const [sendRegistration] = useRegisterMutation();
  const register = useAction(() => sendRegistration({ variables: { eventId: event.id } }));

  const price = formatPrice(event.priceCents);
  const deadline =
    event.registrationDeadline &&
    `Clôture le ${formatZonedMoment(event.registrationDeadline, event.timeZone)}.`;
  const isFull = event.availability === 'WAITING_LIST';
  const label = isFull ? 'Rejoindre la liste d’attente' : `S’inscrire - ${price}`;

  return (
    <>
      {isFull ? (
        <Headline title="Événement complet">
          Les places libérées sont proposées dans l’ordre d’arrivée. Prix&nbsp;: {price}. {deadline}
        </Headline>
      ) : (
        <Headline title="Inscriptions ouvertes">{deadline}</Headline>
      )}
      <FailureNotice failure={register.failure} />
      {isSignedIn ? (
        <Button
          variant={event.viewerCan.edit ? 'outline' : 'solid'}
          loading={register.isRunning}
          loadingText="Inscription…"
          onClick={register.run}
        >
          {label}
        </Button>
      ) : (
        <>
          <ButtonLink to={signUpPath}>{label}</ButtonLink>
          <ButtonLink to={signInPath} variant="outline">
            J’ai déjà un compte
          </ButtonLink>
        </>
      )}
    </>
  );
}
