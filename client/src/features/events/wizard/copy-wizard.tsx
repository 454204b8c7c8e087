import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { quote } from '../../../shared/format/text';
import { useEventToCopyQuery } from './copy-wizard.generated';
import { EventWizard } from './event-wizard';

export function CopyWizard({ userId, sourceId }: { userId: string; sourceId: string }): ReactNode {
  // The fields are filled once, so they must not start from a stale cache.
  const query = useEventToCopyQuery({ variables: { id: sourceId }, fetchPolicy: 'network-only' });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event?.viewerCan.duplicate ? (
          <>
            <Notice status="info" title={`Copie de ${quote(event.title)}`}>
              Les réglages, l’image et l’histoire sont repris, sans les inscrits ni l’équipe. Les dates sont à
              revoir, et la copie reste privée tant que vous ne changez pas sa visibilité.
            </Notice>
            <EventWizard userId={userId} source={event} />
          </>
        ) : (
          <Notice
            status="warning"
            title={
              event ? 'Vous n’avez pas les permissions pour copier cet événement.' : 'Événement non trouvé'
            }
          />
        )
      }
    </QueryResult>
  );
}
