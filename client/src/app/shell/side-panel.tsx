import { Box, Flex, HStack, IconButton, Stack } from '@chakra-ui/react';
import { PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useSidePanel } from './use-side-panel';
import { ViewerIdentity } from './viewer-identity';

const DestinationGroups = lazy(() => import('./destination-groups'));

export function SidePanel(): ReactNode {
  const { isOpen, toggle } = useSidePanel();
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
      <Flex direction="column" pos="sticky" top="{sizes.topBar}" h="calc(100dvh - {sizes.topBar})">
        <Stack
          flex="1"
          gap="3"
          px="1.5"
          pt="3"
          overflowX="hidden"
          overflowY="auto"
          scrollbarWidth={isOpen ? 'thin' : 'none'}
        >
          <Suspense>
            <DestinationGroups isFolded={!isOpen} />
          </Suspense>
        </Stack>
        <HStack p="1.5" justify="end" borderTopWidth="1px">
          {isOpen && <ViewerIdentity />}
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
      </Flex>
    </Box>
  );
}
