import { Stack } from '@chakra-ui/react';
import { NotebookPen } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { usePollEvery } from '../../../shared/api/use-poll-every';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { IsPanelOpen } from '../../../shared/layout/is-panel-open';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import { LogEntry } from './log-entry';
import { useDeleteGameNoteMutation, useGameLogQuery } from './log.generated';
import { NoteForm } from './note-form';

const POLL_SECONDS = 10;

interface Props {
  eventId: string;
  timeZone: string;
}

export function GameLog(props: Props): ReactNode {
  // Read afresh at each opening, so that it shows the reveal just made. The draft is on the device.
  return use(IsPanelOpen) && <OpenLog {...props} />;
}

function OpenLog({ eventId, timeZone }: Props): ReactNode {
  const paging = usePaging();
  const query = useGameLogQuery({
    variables: { eventId, ...paging.variables },
    ...usePollEvery(POLL_SECONDS),
  });
  const [deleteNote] = useDeleteGameNoteMutation();
  // A failure shows through the query.
  const refresh = (): Promise<unknown> => query.refetch().catch(() => undefined);

  function showLatest(): void {
    if (paging.variables.page > 1) paging.setPage(1);
    else void refresh();
  }

  const empty = (
    <EmptyState
      icon={NotebookPen}
      title="Le journal est vide"
      description="Notez ce que l’équipe doit savoir. Chaque document remis s’y inscrit tout seul."
    />
  );
  return (
    <Stack gap="5">
      <NoteForm eventId={eventId} onAdded={showLatest} />
      <QueryResult query={query}>
        {({ gameLog }) => (
          <ServerPagedList label="Journal" page={gameLog} paging={paging} empty={empty}>
            {(entry) => (
              <LogEntry
                entry={entry}
                timeZone={timeZone}
                onDelete={() => deleteNote({ variables: { id: entry.id } }).then(refresh)}
              />
            )}
          </ServerPagedList>
        )}
      </QueryResult>
    </Stack>
  );
}
