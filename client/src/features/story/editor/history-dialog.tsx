import { Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Modal } from '../../../shared/dialogs/modal';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { DEFAULT_TIME_ZONE } from '../../../shared/format/time-zones';
import { formatZonedMoment } from '../../../shared/format/zoned-moment';
import { Panel } from '../../../shared/layout/panel';
import { ServerPagedList } from '../../../shared/lists/server-paged-list';
import { TextDiff } from '../../../shared/story-text/text-diff';
import { useTextHistoryQuery, type RevisionFragment } from './history.generated';

export interface HistoryProps {
  eventId: string;
  itemId: string;
  /** Left out for those who only read. */
  onRestore?: (field: string, text: string) => void;
}

export default function HistoryDialog({
  eventId,
  itemId,
  onRestore,
  onClose,
}: HistoryProps & { onClose: () => void }): ReactNode {
  const [page, setPage] = useState(1);
  const variables = { page, limit: 10 };
  const query = useTextHistoryQuery({
    variables: { eventId, itemId, ...variables },
    fetchPolicy: 'no-cache',
  });

  function restore(field: string, text: string): void {
    onRestore?.(field, text);
    toast('Texte restauré');
    onClose();
  }

  return (
    <Modal kind="form" title="Historique des textes" onDismiss={onClose}>
      <QueryResult query={query}>
        {({ event, textHistory }) => (
          <ServerPagedList
            label="Versions"
            page={textHistory}
            paging={{ variables, setPage }}
            empty={
              <EmptyState
                icon={History}
                title="Aucune version pour l’instant"
                description="Chaque modification d’un texte viendra ici, avec son auteur."
              />
            }
          >
            {(revision) => (
              <Revision
                revision={revision}
                timeZone={event?.timeZone ?? DEFAULT_TIME_ZONE}
                onRestore={onRestore && restore}
              />
            )}
          </ServerPagedList>
        )}
      </QueryResult>
    </Modal>
  );
}

function Revision({
  revision,
  timeZone,
  onRestore,
}: Pick<HistoryProps, 'onRestore'> & { revision: RevisionFragment; timeZone: string }): ReactNode {
  const { field, label, text, previousText, author, savedAt } = revision;
  return (
    <Panel gap="3">
      <Stack gap="0">
        <Heading as="h3" size="md">
          {label}
        </Heading>
        <Text textStyle="sm" color="fg.muted">
          {author.displayName}, le {formatZonedMoment(savedAt, timeZone)}
        </Text>
      </Stack>
      <TextDiff before={previousText} after={text} />
      {onRestore && (
        <Flex gap="2" wrap="wrap" colorPalette="gray">
          {text && (
            <Button variant="outline" onClick={() => onRestore(field, text)}>
              Restaurer cette version
            </Button>
          )}
          {previousText && (
            <Button variant="ghost" onClick={() => onRestore(field, previousText)}>
              Restaurer le texte d’avant
            </Button>
          )}
        </Flex>
      )}
    </Panel>
  );
}
