import { Button, Stack } from '@chakra-ui/react';
import { CheckCheck, Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePollEvery } from '../../../shared/api/use-poll-every';
import { useAction } from '../../../shared/api/use-action';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { FailureNotice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import { AnnouncementCard } from './announcement-card';
import {
  AnnouncementsDocument,
  useAnnouncementsQuery,
  useMarkAnnouncementsReadMutation,
} from './announcements.generated';

export function Announcements({ hasUnread }: { hasUnread: boolean }): ReactNode {
  const paging = usePaging({ list: 'announcements' });
  const query = useAnnouncementsQuery({ variables: paging.variables, ...usePollEvery(60) });
  const [markRead] = useMarkAnnouncementsReadMutation({ refetchQueries: [AnnouncementsDocument] });
  const markAll = useAction(() => markRead());
  const empty = (
    <EmptyState
      icon={Megaphone}
      title="Aucune annonce"
      description="Inscrivez-vous à un événement pour recevoir ici les messages de son équipe."
    />
  );
  return (
    <QueryResult query={query}>
      {({ announcements }) => (
        <Stack gap="3">
          {hasUnread && (
            <Button
              variant="ghost"
              alignSelf="end"
              mt="-3"
              disabled={markAll.isRunning}
              onClick={markAll.run}
            >
              <CheckCheck />
              Tout marquer comme lu
            </Button>
          )}
          <FailureNotice failure={markAll.failure} />
          <ServerPagedList label="Annonces" page={announcements} paging={paging} empty={empty}>
            {(announcement) => <AnnouncementCard announcement={announcement} />}
          </ServerPagedList>
        </Stack>
      )}
    </QueryResult>
  );
}
