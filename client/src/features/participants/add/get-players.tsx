import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { QueryResult } from '../../../shared/feedback/query-result';
import { EventLink } from '../event-link';
import { AddDialog } from './add-dialog';
import { useGetPlayersQuery } from './add.generated';

/** The two ways to fill a game, for a screen that lists no participant. */
export function GetPlayers({ eventId }: { eventId: string }): ReactNode {
  const query = useGetPlayersQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event && (
          <>
            {event.viewerCan.manageRegistrations && (
              <DialogButton dialog={(close) => <AddDialog event={event} startsWithList onClose={close} />}>
                <UserPlus />
                Ajouter les joueurs
              </DialogButton>
            )}
            <EventLink event={event} />
          </>
        )
      }
    </QueryResult>
  );
}
