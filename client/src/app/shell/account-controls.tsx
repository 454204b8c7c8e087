import { Badge, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SignOutButton } from '../../features/auth/sign-out-button';
import { ButtonLink } from '../../shared/layout/button-link';
import { useAuthPath } from '../../shared/session/return-to';
import { useViewer } from '../../shared/session/use-viewer';
import { ROLE_LABELS } from './role-labels';

export function VisitorControls(): ReactNode {
  return (
    <>
      <ButtonLink to={useAuthPath('signin')} variant="ghost" px="3">
        Se connecter
      </ButtonLink>
      <ButtonLink to={useAuthPath('signup')} hideBelow="md">
        S’inscrire
      </ButtonLink>
    </>
  );
}

export function UserControls(): ReactNode {
  const me = useViewer()?.me;
  const { badge } = ROLE_LABELS[me?.roles?.at(-1) ?? 'PLAYER'];
  return (
    <>
      <Text hideBelow={badge ? 'lg' : undefined} mx="2" textStyle="sm" fontWeight="medium" truncate>
        {me?.firstName}
      </Text>
      {badge && <Badge>{badge}</Badge>}
      <SignOutButton />
    </>
  );
}
