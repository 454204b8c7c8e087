import type { ReactNode } from 'react';
import { EventNotFound } from '../../features/events/detail/event-not-found';
import { EditEventForm } from '../../features/events/form/edit-event-form';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { Page } from '../../shared/layout/page';
import { useEventId } from '../../shared/url/use-event-id';
import { useEditEventPageQuery } from './edit-event-page.generated';

export default function EditEventPage(): ReactNode {
  // An edit that started from the cache could be in conflict before the first key.
  const query = useEditEventPageQuery({ variables: { id: useEventId() }, fetchPolicy: 'network-only' });
  return (
    <QueryResult isPage query={query}>
      {({ event }) => {
        if (!event) return <EventNotFound />;
        return (
          <Page title="Édition d’événement" lead={event.title} maxW="3xl">
            {event.viewerCan.edit ? (
              <EditEventForm event={event} />
            ) : (
              <Notice status="warning" title="Vous n’avez pas les permissions pour gérer cet événement." />
            )}
          </Page>
        );
      }}
    </QueryResult>
  );
}
