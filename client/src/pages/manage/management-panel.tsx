import { Info, Mail, Settings, Users } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { QuickActions } from '../../features/management/quick-actions';
import Participants from '../../features/participants/participants';
import { ButtonLink } from '../../shared/layout/button-link';
import { UrlTabs } from '../../shared/layout/url-tabs';
import { ManageFrame } from './manage-frame';

const EventInfos = lazy(() => import('../../features/events/form/event-infos'));
const Messages = lazy(() => import('../../features/messages/messages'));

/** What the team needs most on a phone, on one screen. */
export default function ManagementPanel({ eventId }: { eventId: string }): ReactNode {
  return (
    <ManageFrame title="Gestion" isHome>
      {(event) => (
        <>
          <ButtonLink to={`/events/${eventId}/manage`} my="-3">
            <Settings />
            Toute la gestion
          </ButtonLink>
          <UrlTabs
            label="Gestion de l’événement"
            tabs={[
              {
                id: 'participants',
                label: 'Participants',
                icon: Users,
                isHidden: !event.viewerCan.readRegistrations,
                content: <Participants event={event} pageSize={5} />,
              },
              { id: 'infos', label: 'Infos', icon: Info, content: <EventInfos eventId={eventId} /> },
              {
                id: 'communications',
                label: 'Messages',
                icon: Mail,
                isHidden: !event.viewerCan.readMessages,
                content: <Messages eventId={eventId} />,
              },
            ]}
          />
          <QuickActions event={event} />
        </>
      )}
    </ManageFrame>
  );
}
