import { Button, type ButtonProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Action } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';
import { ButtonLink } from '../../shared/layout/button-link';
import { useAuthPath } from '../../shared/session/return-to';
import { useIsSignedIn } from '../../shared/session/session';
import { describeJoining } from './describe-joining';
import type { RegisterPanelFragment } from './register-panel.generated';
import type { TierCardFragment } from './tier-card.generated';

// A tier's name can take the label to a second line.
const WRAPPING = {
  h: 'auto',
  minH: '11',
  py: '2',
  whiteSpace: 'normal',
  textAlign: 'center',
  overflowWrap: 'anywhere',
} as const;

interface Props extends Pick<ButtonProps, 'type' | 'onClick'> {
  event: RegisterPanelFragment;
  tier?: TierCardFragment;
  register: Omit<Action, 'run'>;
}

export function JoinButton({ event, tier, register, ...trigger }: Props): ReactNode {
  const isSignedIn = useIsSignedIn();
  const [signUpPath, signInPath] = [useAuthPath('signup'), useAuthPath('signin')];
  const { label, isPossible } = describeJoining(event, tier);

  if (!isSignedIn && (isPossible || event.availability !== 'FULL')) {
    return (
      <>
        <ButtonLink to={signUpPath} {...WRAPPING}>
          {isPossible ? label : 'Créer un compte'}
        </ButtonLink>
        <ButtonLink to={signInPath} variant="outline">
          J’ai déjà un compte
        </ButtonLink>
      </>
    );
  }
  return (
    <>
      <FailureNotice failure={register.failure} />
      <Button
        variant={event.viewerCan.edit ? 'outline' : 'solid'}
        disabled={!isPossible || register.isRunning}
        loading={register.isRunning}
        loadingText="Inscription…"
        {...WRAPPING}
        {...trigger}
      >
        {label}
      </Button>
    </>
  );
}
