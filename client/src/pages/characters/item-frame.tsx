import { Stack } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { StoryCast } from '../../features/story/editor/story-cast';
import { ButtonLink } from '../../shared/layout/button-link';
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
          <ButtonLink
            to={`/events/${eventId}/characters?tab=${tab}`}
            variant="ghost"
            alignSelf="start"
            m="-2"
            px="2"
          >
            <ArrowLeft />
            {backLabel}
          </ButtonLink>
        )}
      >
        {() => <StoryCast eventId={eventId}>{children}</StoryCast>}
      </TeamOnly>
    </Stack>
  );
}
