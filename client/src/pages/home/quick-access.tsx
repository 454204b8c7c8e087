import { SimpleGrid } from '@chakra-ui/react';
import { LayoutDashboard, MessagesSquare, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { Section } from '../../shared/layout/section';

const SHORTCUTS = [
  { to: '/player/dashboard', label: 'Dashboard', icon: LayoutDashboard },
  { to: '/user/events', label: 'Mes Événements', icon: Ticket },
  { to: '/user/messages', label: 'Messages', icon: MessagesSquare },
];

export function QuickAccess(): ReactNode {
  return (
    <Section title="Accès rapide">
      <SimpleGrid columns={SHORTCUTS.length} gap={{ base: '2', md: '5' }}>
        {SHORTCUTS.map(({ to, label, icon: Icon }) => (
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
