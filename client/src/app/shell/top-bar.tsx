import { HStack, Image, Link, Spacer, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { useIsSignedIn } from '../../shared/session/session';
import { useSiteName, useViewer } from '../../shared/session/use-viewer';
import { UserControls, VisitorControls } from './account-controls';
import { ColorModeButton } from './color-mode-button';
import { HOME, PUBLIC_DESTINATIONS, useDashboard } from './destinations';
import { NavItem } from './nav-item';
import { describeRoles } from './role-labels';

export function TopBar(): ReactNode {
  const isSignedIn = useIsSignedIn();
  const hasBadge = describeRoles(useViewer()?.me?.roles).badge !== undefined;
  const name = useSiteName();
  const dashboard = useDashboard();
  return (
    <HStack
      as="header"
      pos="sticky"
      top="0"
      zIndex="sticky"
      h="topBar"
      ps="3"
      pe="2"
      gap="1"
      bg="bg.panel"
      borderBottomWidth="1px"
      _print={{ display: 'none' }}
    >
      <Link
        asChild
        minH="11"
        minW="11"
        gap="2.5"
        color="fg"
        fontFamily="heading"
        fontWeight="semibold"
        textStyle={{ base: 'lg', md: 'xl' }}
        textDecoration="none"
      >
        <RouterLink to="/">
          <Image src="/favicon.svg" alt="" boxSize="8" />
          {/* A phone has room for the name or for a role's badge. */}
          <Text as="span" truncate smDown={hasBadge ? { srOnly: true } : undefined}>
            {name}
          </Text>
        </RouterLink>
      </Link>
      <HStack
        as="nav"
        aria-label="Navigation principale"
        hideBelow={isSignedIn ? 'lg' : 'md'}
        ms={{ base: '2', lg: '6' }}
        gap="1"
      >
        {/* Short of room, the logo leads home and the side panel has the rest. */}
        {PUBLIC_DESTINATIONS.map(({ to, label }) => (
          <NavItem key={to} to={to} px="3" hideBelow={to === HOME.to ? 'lg' : undefined}>
            {label}
          </NavItem>
        ))}
        {isSignedIn && (
          <NavItem to={dashboard.to} px="3">
            {dashboard.shortLabel}
          </NavItem>
        )}
      </HStack>
      <Spacer />
      {isSignedIn ? <UserControls /> : <VisitorControls />}
      <ColorModeButton />
    </HStack>
  );
}
