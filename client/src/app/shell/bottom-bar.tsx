import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { PUBLIC_DESTINATIONS, useAccountDestinations } from './destinations';
import { NavItem } from './nav-item';

export function BottomBar(): ReactNode {
  const destinations = [...PUBLIC_DESTINATIONS, ...useAccountDestinations()];
  return (
    <Flex
      as="nav"
      aria-label="Navigation principale"
      hideFrom="md"
      pos="fixed"
      bottom="0"
      insetX="0"
      zIndex="sticky"
      h="bottomBar"
      p="1"
      gap="1"
      bg="bg.panel"
      borderTopWidth="1px"
      _print={{ display: 'none' }}
    >
      {destinations.map(({ to, label, shortLabel = label, icon: Icon }) => (
        <NavItem key={to} to={to} flex="auto" flexDirection="column" h="3.2rem" gap="1" px="1" fontSize="xs">
          <Icon />
          {shortLabel}
        </NavItem>
      ))}
    </Flex>
  );
}
