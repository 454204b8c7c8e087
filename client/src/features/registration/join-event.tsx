import { lazy, Suspense, useState, type ReactNode } from 'react';
import { LoadingState } from '../../shared/feedback/loading-state';
import { useIsSignedIn } from '../../shared/session/session';
import { JoinHeadline } from './join-headline';
import { JoiningTerms } from './joining-terms';
import type { RegisterPanelFragment } from './register-panel.generated';
import { VisitorLinks } from './visitor-links';

const Countdown = lazy(() => import('./countdown'));
const JoinForm = lazy(() => import('./join-form'));
const VisitorTiers = lazy(() => import('./visitor-tiers'));

interface Props {
  event: RegisterPanelFragment;
}

export function JoinEvent({ event, onJoined }: Props & { onJoined: () => void }): ReactNode {
  const seconds = event.secondsUntilOpening;
  const isSignedIn = useIsSignedIn();
  const Invitation = event.tiers.length > 0 ? VisitorTiers : VisitorLinks;
  return (
    <>
      <JoinHeadline event={event} />
      {seconds !== null && <Opening key={seconds} event={event} seconds={seconds} />}
      <JoiningTerms event={event} />
      <Suspense fallback={<LoadingState />}>
        {isSignedIn ? <JoinForm event={event} onJoined={onJoined} /> : <Invitation event={event} />}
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
