import { Box, HStack, IconButton, Stack, Text } from '@chakra-ui/react';
import { PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Initials } from '../../shared/layout/initials';
import { useViewer } from '../../shared/session/use-viewer';
import { PUBLIC_DESTINATIONS, useAccountDestinations } from './destinations';
import { NavItem } from './nav-item';
import { ROLE_LABELS } from './role-labels';
import { useSidePanel } from './use-side-panel';

export function SidePanel(): ReactNode {
  const { isOpen, toggle } = useSidePanel();
  const me = useViewer()?.me;
  const groups = [
    { title: 'Navigation', destinations: PUBLIC_DESTINATIONS },
    { title: 'Mon compte', destinations: useAccountDestinations() },
  ];

  return (
    <Box
      as="nav"
      aria-label="Panneau latéral"
      hideBelow="md"
      flexShrink="0"
      w={isOpen ? '14rem' : '3.5rem'}
      bg="bg.subtle"
      borderEndWidth="1px"
      _print={{ display: 'none' }}
    >
      <Stack
        pos="sticky"
        top="{sizes.topBar}"
        h="calc(100dvh - {sizes.topBar})"
        gap="5"
        px="1.5"
        pt="5"
        pb="2"
      >
        {groups.map(({ title, destinations }) => (
          <Stack key={title} gap="1">
            <Text
              srOnly={!isOpen}
              px="3"
              textStyle="xs"
              fontFamily="heading"
              letterSpacing="wider"
              color="fg.muted"
            >
              {title}
            </Text>
            {destinations.map(({ to, label, icon: Icon }) => (
              <NavItem
                key={to}
                to={to}
                title={isOpen ? undefined : label}
                justifyContent="start"
                px="3"
                gap="3"
              >
                <Icon />
                <Text as="span" srOnly={!isOpen}>
                  {label}
                </Text>
              </NavItem>
            ))}
          </Stack>
        ))}
        <HStack mt="auto" justify="end">
          {isOpen && me && (
            <HStack flex="1" minW="0" ps="1">
              <Initials>{me.initials}</Initials>
              <Box minW="0">
                <Text textStyle="sm" fontWeight="medium" truncate>
                  {me.firstName}
                </Text>
                <Text textStyle="xs" color="fg.muted">
                  {ROLE_LABELS[me.roles?.at(-1) ?? 'PLAYER'].name}
                </Text>
              </Box>
            </HStack>
          )}
          <IconButton
            aria-label={isOpen ? 'Réduire le panneau' : 'Déployer le panneau'}
            aria-keyshortcuts="Control+B Meta+B"
            variant="ghost"
            colorPalette="gray"
            onClick={toggle}
          >
            {isOpen ? <PanelLeftClose /> : <PanelLeftOpen />}
          </IconButton>
        </HStack>
      </Stack>
    </Box>
  );
}
