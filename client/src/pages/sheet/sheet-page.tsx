import type { ReactNode } from 'react';
import { EventNotFound } from '../../features/events/detail/event-not-found';
import { MySheets } from '../../features/sheets/my-sheets';
import { QueryResult } from '../../shared/feedback/query-result';
import { useEventId } from '../../shared/url/use-event-id';
import { useSheetPageQuery } from './sheet-page.generated';

export default function SheetPage(): ReactNode {
  const query = useSheetPageQuery({ variables: { id: useEventId() } });
  return (
    <QueryResult query={query}>
      {({ event }) => (event ? <MySheets event={event} /> : <EventNotFound />)}
    </QueryResult>
  );
}
