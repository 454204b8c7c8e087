import { Badge, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { SignOutButton } from '../../features/auth/sign-out-button';
import { ButtonLink } from '../../shared/layout/button-link';
import { UserAvatar } from '../../shared/people/user-avatar';
import { useAuthPath } from '../../shared/session/return-to';
import { useViewer } from '../../shared/session/use-viewer';
import { PROFILE } from './destinations';
import { NavItem } from './nav-item';
import { describeRoles } from './role-labels';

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
  const { badge } = describeRoles(me?.roles);
  return (
    <>
      {badge && <Badge>{badge}</Badge>}
      {me && (
        <NavItem
          to={PROFILE.to}
          aria-label={`${PROFILE.label}\u00a0: ${me.firstName}`}
          px={{ base: '1', xl: '2' }}
        >
          <UserAvatar user={me} size="8" />
          <Text as="span" hideBelow="xl" maxW="40" truncate>
            {me.firstName}
          </Text>
        </NavItem>
      )}
      <SignOutButton />
    </>
  );
}
