import { SimpleGrid } from '@chakra-ui/react';
import { LayoutDashboard, MessagesSquare, ShieldCheck, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { Section } from '../../shared/layout/section';
import { useIsAdmin } from '../../shared/session/use-viewer';

const SHORTCUTS = [
  { to: '/player/dashboard', label: 'Dashboard', icon: LayoutDashboard },
  { to: '/user/events', label: 'Mes Événements', icon: Ticket },
  { to: '/user/messages', label: 'Messages', icon: MessagesSquare },
];

const ADMIN = { to: '/admin/dashboard', label: 'Admin', icon: ShieldCheck };

export function QuickAccess(): ReactNode {
  const shortcuts = useIsAdmin() ? [...SHORTCUTS, ADMIN] : SHORTCUTS;
  return (
    <Section title="Accès rapide">
      <SimpleGrid
        columns={{ base: shortcuts.length > 3 ? 2 : 3, sm: shortcuts.length }}
        gap={{ base: '2', md: '5' }}
      >
        {shortcuts.map(({ to, label, icon: Icon }) => (
          <ButtonLink
            key={to}
            to={to}
            variant="outline"
            colorPalette="gray"
            flexDirection="column"
            h="24"
            px="0"
            bg="bg.panel"
            borderColor="border"
            rounded="l3"
            fontSize={{ base: 'xs', sm: 'sm' }}
            whiteSpace="normal"
            textAlign="center"
            _icon={{ boxSize: '6', color: 'accent.fg' }}
          >
            <Icon />
            {label}
          </ButtonLink>
        ))}
      </SimpleGrid>
    </Section>
  );
}
