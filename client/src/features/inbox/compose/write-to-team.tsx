import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { NoThread } from '../thread/no-thread';
import { FirstMessage } from './first-message';
import { useTeamToWriteToQuery, useWriteToTeamMutation } from './first-message.generated';

export function WriteToTeam({ eventId }: { eventId: string }): ReactNode {
  const query = useTeamToWriteToQuery({ variables: { eventId }, fetchPolicy: 'no-cache' });
  const [write] = useWriteToTeamMutation();
  return (
    <QueryResult query={query}>
      {({ event, conversations }) =>
        event ? (
          <FirstMessage
            party={{ correspondent: null, event }}
            conversations={conversations.items}
            hint="Posez votre question aux organisateurs. Les autres joueurs ne la verront pas."
            send={async (content) => (await write({ variables: { eventId, content } })).data?.writeToTeam}
          />
        ) : (
          <NoThread
            title="Événement introuvable"
            description="Il n’existe pas, ou ne vous est pas accessible."
          />
        )
      }
    </QueryResult>
  );
}
