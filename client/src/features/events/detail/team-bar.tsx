import { Flex } from '@chakra-ui/react';
import { Pencil, SlidersHorizontal } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { ButtonLink } from '../../../shared/layout/button-link';
import type { TeamBarFragment } from './team-bar.generated';

const HiddenNotice = lazy(() => import('./hidden-notice'));

export function TeamBar({ event }: { event: TeamBarFragment }): ReactNode {
  const { id, visibility, viewerCan } = event;
  if (!viewerCan.manage) return null;
  return (
    <>
      <Suspense>{visibility === 'PRIVATE' && <HiddenNotice event={event} />}</Suspense>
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
    </>
  );
}
