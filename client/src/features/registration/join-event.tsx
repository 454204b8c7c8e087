import { lazy, Suspense, useState, type ReactNode } from 'react';
import { LoadingState } from '../../shared/feedback/loading-state';
import { JoinButton } from './join-button';
import { JoinHeadline } from './join-headline';
import type { RegisterPanelFragment } from './register-panel.generated';
import { useRegister } from './use-register';

const Countdown = lazy(() => import('./countdown'));
const TierForm = lazy(() => import('./tier-form'));

interface Props {
  event: RegisterPanelFragment;
}

export function JoinEvent({ event }: Props): ReactNode {
  const seconds = event.secondsUntilOpening;
  return (
    <>
      <JoinHeadline event={event} />
      {seconds !== null && <Opening key={seconds} event={event} seconds={seconds} />}
      <Suspense fallback={<LoadingState />}>
        {event.tiers.length > 0 ? <TierForm event={event} /> : <OneClick event={event} />}
      </Suspense>
    </>
  );
}

/** Starts counting at once, so that a slow download of the display makes nobody late. */
function Opening({ event, seconds }: Props & { seconds: number }): ReactNode {
  const [endsAt] = useState(() => Date.now() + seconds * 1000);
  return (
    <Suspense>
      <Countdown event={event} endsAt={endsAt} />
    </Suspense>
  );
}

function OneClick({ event }: Props): ReactNode {
  const register = useRegister({ eventId: event.id });
  return <JoinButton event={event} register={register} onClick={register.run} />;
}
