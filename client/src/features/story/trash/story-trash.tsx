import { Box, Text } from '@chakra-ui/react';
import { Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { formatRelative } from '../../../shared/format/dates';
import { quote } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { ActionButton } from '../../../shared/action-button';
import { useRestoreFromTrashMutation, useStoryTrashQuery } from './story-trash.generated';

export default function StoryTrash({ eventId }: { eventId: string }): ReactNode {
  const query = useStoryTrashQuery({ variables: { eventId } });
  // What comes back may be anything, down to a name that mentions show.
  const [restoreItem] = useRestoreFromTrashMutation({ refetchQueries: 'active', awaitRefetchQueries: true });

  async function restore(id: string, name: string): Promise<void> {
    await restoreItem({ variables: { eventId, id } });
    toast(`${quote(name)} est de retour`);
  }

  return (
    <QueryResult query={query}>
      {({ event, storyTrash }) => (
        <Section title={`Corbeille (${storyTrash.length})`}>
          <Text textStyle="sm" color="fg.muted">
            Un personnage revient avec ses liens, mais sans son interprète. Un document revient aussitôt chez
            les personnes qui le lisaient.
          </Text>
          <PagedList
            label="Corbeille"
            items={storyTrash}
            empty={<EmptyState icon={Trash2} title="La corbeille est vide" />}
          >
            {({ id, label, name, deletedAt }) => (
              <Panel flexDirection="row" flexWrap="wrap" alignItems="center" gap="2" py="3" md={{ py: '3' }}>
                <Box flex="1" minW="0">
                  <Text fontWeight="semibold">{name}</Text>
                  <Text textStyle="sm" color="fg.muted">
                    {label} · {formatRelative(deletedAt)}
                  </Text>
                </Box>
                {event?.viewerCan.writeStory && (
                  <ActionButton
                    variant="outline"
                    aria-label={`Restaurer ${name}`}
                    perform={() => restore(id, name)}
                  >
                    <Undo2 />
                    Restaurer
                  </ActionButton>
                )}
              </Panel>
            )}
          </PagedList>
        </Section>
      )}
    </QueryResult>
  );
}
