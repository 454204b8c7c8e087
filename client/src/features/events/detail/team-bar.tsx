import { Flex } from '@chakra-ui/react';
import { Pencil, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import type { TeamBarFragment } from './team-bar.generated';

export function TeamBar({ event: { id, viewerCan } }: { event: TeamBarFragment }): ReactNode {
  if (!viewerCan.manage) return null;
  return (
    <Flex gap="2" wrap="wrap">
      <ButtonLink to="#management" flex={{ base: 'auto', md: 'none' }}>
        <SlidersHorizontal />
        Gérer
      </ButtonLink>
      {viewerCan.edit && (
        <ButtonLink to={`/events/${id}/edit`} variant="outline" flex={{ base: 'auto', md: 'none' }}>
          <Pencil />
          Modifier l’événement
        </ButtonLink>
      )}
    </Flex>
  );
}
