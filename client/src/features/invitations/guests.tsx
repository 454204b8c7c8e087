import { MailPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { Topic } from '../../shared/layout/topic';
import { GuestList } from './guest-list';
import { useGuestsQuery } from './guests.generated';
import { InviteGuestsForm } from './invite-guests-form';

export function Guests({ eventId }: { eventId: string }): ReactNode {
  const query = useGuestsQuery({ variables: { eventId } });
  return (
    <QueryResult query={query}>
      {({ event }) =>
        event && (
          <>
            <Topic
              icon={MailPlus}
              title="Inviter des joueurs"
              lead="Une invitation ouvre la page d’un événement privé, sans y réserver de place. Elle est valable 30&nbsp;jours."
            >
              {event.visibility !== 'PRIVATE' && (
                <Notice
                  status="info"
                  title="Cet événement n’est pas privé&nbsp;: son lien suffit pour le voir."
                />
              )}
              <InviteGuestsForm eventId={eventId} />
            </Topic>
            <GuestList event={event} />
          </>
        )
      }
    </QueryResult>
  );
}
