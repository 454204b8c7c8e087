import { Box, Stack, Text } from '@chakra-ui/react';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Modal } from '../../../shared/dialogs/modal';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { formatEventDay } from '../../../shared/format/dates';
import { LinkRow } from '../../../shared/layout/link-row';
import { useEventsToCopyQuery } from './source-picker.generated';

export function SourcePicker({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Modal kind="form" title="Copier un de mes événements" onDismiss={onClose}>
      <QueryResult query={useEventsToCopyQuery()}>
        {({ upcoming, past }) => {
          const events = [...upcoming.items, ...past.items].filter(({ viewerCan }) => viewerCan.duplicate);
          return events.length === 0 ? (
            <EmptyState
              icon={Copy}
              title="Aucun événement à copier"
              description="Créez le premier&nbsp;: il pourra servir de modèle aux suivants."
            />
          ) : (
            <Stack as="ul">
              {events.map((event) => (
                <li key={event.id}>
                  <LinkRow to={`?from=${event.id}`}>
                    <Box minW="0">
                      <Text fontWeight="semibold">{event.title}</Text>
                      <Text textStyle="sm" color="fg.muted">
                        {formatEventDay(event)}
                      </Text>
                    </Box>
                  </LinkRow>
                </li>
              ))}
            </Stack>
          );
        }}
      </QueryResult>
    </Modal>
  );
}
