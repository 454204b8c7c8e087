import { Text } from '@chakra-ui/react';
import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePollEvery } from '../../../shared/api/use-poll-every';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import { ItemMeta } from '../item-meta';
import { useConversationsQuery } from './conversations.generated';
import { PartyLink } from './party-link';
import { threadPath } from './paths';

export function Conversations(): ReactNode {
  const paging = usePaging();
  const query = useConversationsQuery({ variables: paging.variables, ...usePollEvery(30) });
  const empty = (
    <EmptyState
      icon={MessagesSquare}
      title="Aucune conversation"
      description="Avec «&nbsp;Nouveau message&nbsp;», écrivez à un contact ou à l’équipe de l’un de vos événements."
    />
  );
  return (
    <QueryResult query={query}>
      {({ conversations }) => (
        <ServerPagedList label="Conversations" page={conversations} paging={paging} empty={empty}>
          {({ id, isUnread, lastMessage, ...party }) => (
            <PartyLink party={party} to={threadPath(id)}>
              {lastMessage && (
                <>
                  <Text
                    textStyle="sm"
                    color={isUnread ? 'fg' : 'fg.muted'}
                    fontWeight={isUnread ? 'semibold' : undefined}
                    truncate
                  >
                    {lastMessage.isMine && 'Vous\u00a0: '}
                    {lastMessage.content}
                  </Text>
                  <ItemMeta createdAt={lastMessage.createdAt} isUnread={isUnread} />
                </>
              )}
            </PartyLink>
          )}
        </ServerPagedList>
      )}
    </QueryResult>
  );
}
