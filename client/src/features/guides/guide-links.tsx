import { SimpleGrid } from '@chakra-ui/react';
import { Clapperboard, Drama } from 'lucide-react';
import type { ReactNode } from 'react';
import { TaskLink } from '../../shared/layout/task-link';

export function GuideLinks(): ReactNode {
  return (
    <SimpleGrid as="nav" aria-label="Guides" columns={{ base: 1, sm: 2 }} gap="3">
      <TaskLink to="/guides/players" mark={<Drama size={20} />}>
        Guide du joueur
      </TaskLink>
      <TaskLink to="/guides/organizers" mark={<Clapperboard size={20} />}>
        Guide de l’organisateur
      </TaskLink>
    </SimpleGrid>
  );
}
