import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Section } from '../../../shared/layout/section';
import { TrashRow } from './trash-row';
import { useTrashQuery } from './trash.generated';

/** Takes no room while it is empty, as it is for most people. */
export function Trash(): ReactNode {
  const query = useTrashQuery();
  if (!query.data && !query.error) return null;
  return (
    <QueryResult query={query}>
      {({ deletedEvents }) =>
        deletedEvents.length > 0 && (
          <Section title="Corbeille">
            <Stack as="ul" gap="2.5">
              {deletedEvents.map((event) => (
                <TrashRow key={event.id} event={event} />
              ))}
            </Stack>
          </Section>
        )
      }
    </QueryResult>
  );
}
