import { Text } from '@chakra-ui/react';
import { use, type ReactNode } from 'react';
import { CastContext } from '../../../../shared/story-text/cast-context';
import { hintOf } from './namesake-hints';
import { useNamesakesQuery } from './namesakes.generated';

/** It asks for its own data, which a cast without namesakes never needs. */
export function NamesakeLine({ id }: { id: string }): ReactNode {
  const eventId = use(CastContext)?.eventId ?? '';
  const story = useNamesakesQuery({ variables: { eventId } }).data?.event;
  return (
    <Text minH="1lh" textStyle="xs" fontWeight="normal" color="fg.muted" truncate>
      {story && hintOf(id, story)}
    </Text>
  );
}
