import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { StoryCast } from '../../features/story/editor/story-cast';
import { BackLink } from '../../shared/layout/back-link';
import { TeamOnly } from './team-only';

interface Props {
  eventId: string;
  /** The writing room's tab that lists the item. */
  tab: string;
  backLabel: string;
  children: ReactNode;
}

/** Surrounds the page of one character or intrigue. */
export function ItemFrame({ eventId, tab, backLabel, children }: Props): ReactNode {
  return (
    <Stack gap="4">
      <TeamOnly
        header={() => (
          <BackLink to={`/events/${eventId}/characters?tab=${tab}`} my="-2">
            {backLabel}
          </BackLink>
        )}
      >
        {() => <StoryCast eventId={eventId}>{children}</StoryCast>}
      </TeamOnly>
    </Stack>
  );
}
