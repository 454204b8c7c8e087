import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { useAuthPath } from '../../shared/session/return-to';
import { describeJoining } from './describe-joining';
import type { RegisterPanelFragment } from './register-panel.generated';
import type { TierCardFragment } from './tier-card.generated';
import { WRAPPING } from './wrapping';

interface Props {
  event: RegisterPanelFragment;
  tier?: TierCardFragment;
}

export function VisitorLinks({ event, tier }: Props): ReactNode {
  const [signUpPath, signInPath] = [useAuthPath('signup'), useAuthPath('signin')];
  const { label, isPossible } = describeJoining(event, tier);
  if (!isPossible && event.availability === 'FULL') return <Button disabled>{label}</Button>;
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
