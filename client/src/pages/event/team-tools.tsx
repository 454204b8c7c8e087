import { Box } from '@chakra-ui/react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { QuickActions } from '../../features/events/detail/quick-actions';
import { Recommendations } from '../../features/events/detail/recommendations';
import { LoadingState } from '../../shared/feedback/loading-state';
import { Disclosure } from '../../shared/layout/disclosure';
import type { TeamToolsFragment } from './team-tools.generated';

const CompletenessOverview = lazy(() => import('../../features/story/completeness/completeness-overview'));
const FieldManager = lazy(() => import('../../features/events/field-manager/field-manager'));

/** The end of the overview, which only the team sees. */
export default function TeamTools({ event }: { event: TeamToolsFragment }): ReactNode {
  // The forms are heavy, and most visits never unfold them.
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <>
      {event.viewerCan.edit && (
        <Box mt="-6" mb="-3">
          <Disclosure summary="Modifier champ par champ" onToggle={() => setWasOpened(true)}>
            <Suspense fallback={<LoadingState />}>
              {wasOpened && <FieldManager eventId={event.id} />}
            </Suspense>
          </Disclosure>
        </Box>
      )}
      <Recommendations event={event} />
      <QuickActions event={event} />
      <Suspense>{event.viewerCan.readStory && <CompletenessOverview eventId={event.id} />}</Suspense>
    </>
  );
}
