import { Box, Stack } from '@chakra-ui/react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { QuickActions } from '../../features/events/detail/quick-actions';
import { Recommendations } from '../../features/events/detail/recommendations';
import { LoadingState } from '../../shared/feedback/loading-state';
import { Disclosure } from '../../shared/layout/disclosure';
import type { TeamToolsFragment } from './team-tools.generated';
import { useWasSeen } from './use-was-seen';

const CompletenessOverview = lazy(() => import('../../features/story/completeness/completeness-overview'));
const EnrichmentCard = lazy(() => import('../../features/story/assistant/ask/enrichment-card'));
const EventFields = lazy(() => import('./event-fields'));

/** The end of the overview, which only the team sees. */
export default function TeamTools({ event }: { event: TeamToolsFragment }): ReactNode {
  const { id, viewerCan } = event;
  // The forms are heavy, and most visits never unfold them.
  const [wasOpened, setWasOpened] = useState(false);
  // The story's figures are read once they are scrolled to, so that opening an event stays one query.
  const [place, wasSeen] = useWasSeen();
  return (
    <Stack ref={place} gap="8">
      {viewerCan.edit && (
        <Box mt="-6" mb="-3">
          <Disclosure summary="Modifier champ par champ" onToggle={() => setWasOpened(true)}>
            <Suspense fallback={<LoadingState />}>{wasOpened && <EventFields event={event} />}</Suspense>
          </Disclosure>
        </Box>
      )}
      <Suspense>
        {viewerCan.writeStory && (
          <EnrichmentCard eventId={id} withMessages={viewerCan.readMessages} wasSeen={wasSeen} />
        )}
      </Suspense>
      <Recommendations event={event} />
      <QuickActions event={event} />
      <Suspense>{viewerCan.readStory && <CompletenessOverview eventId={id} wasSeen={wasSeen} />}</Suspense>
    </Stack>
  );
}
