import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { EventNotFound } from '../../features/events/detail/event-not-found';
import { SpoilerGate } from '../../features/story/spoiler-gate';
import { WhoIsWho } from '../../features/who-is-who/who-is-who';
import { EmptyState } from '../../shared/feedback/empty-state';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { BackLink } from '../../shared/layout/back-link';
import { Page } from '../../shared/layout/page';
import { useEventId } from '../../shared/url/use-event-id';
import { useWhoIsWhoPageQuery, type WhoIsWhoGateFragment } from './who-is-who-page.generated';

export default function WhoIsWhoPage(): ReactNode {
  const query = useWhoIsWhoPageQuery({ variables: { id: useEventId() } });
  return (
    <QueryResult isPage query={query}>
      {({ event }) =>
        event ? (
          <Page
            title="Qui est qui"
            lead={event.title}
            back={<BackLink to={`/events/${event.id}?tab=characters`}>Retour à l’événement</BackLink>}
          >
            <Gate event={event} />
          </Page>
        ) : (
          <EventNotFound />
        )
      }
    </QueryResult>
  );
}

function Gate({ event }: { event: WhoIsWhoGateFragment }): ReactNode {
  if (!event.viewerCanReadWhoIsWho) {
    const why = event.isWhoIsWhoOpen
      ? 'Seules les personnes dont l’inscription est confirmée peuvent savoir qui joue qui.'
      : 'L’équipe n’a pas encore dévoilé qui joue qui.';
    return <EmptyState icon={Lock} title="Le rideau est baissé" description={why} />;
  }
  if (event.isWhoIsWhoOpen) return <WhoIsWho eventId={event.id} />;
  return (
    <SpoilerGate event={event}>
      <Notice status="info" title="Pour l’instant, seule l’équipe voit cette page.">
        Elle s’ouvre aux participants depuis l’onglet Fiches de l’atelier d’écriture.
      </Notice>
      <WhoIsWho eventId={event.id} />
    </SpoilerGate>
  );
}
