import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { useStoryContentQuery, type StoryContentFragment } from './story-content.generated';

interface Props {
  eventId: string;
  children: (event: StoryContentFragment) => ReactNode;
}

export function WithStoryContent({ eventId, children }: Props): ReactNode {
  const query = useStoryContentQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event && (
          <Stack gap="10" _print={{ display: 'block' }}>
            {children(event)}
          </Stack>
        )
      }
    </QueryResult>
  );
}
