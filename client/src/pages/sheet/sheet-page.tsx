import { Center } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { EventNotFound } from '../../features/events/detail/event-not-found';
import { useLiveEvent } from '../../features/events/detail/use-live-event';
import { CopyStatus } from '../../features/offline/copy-status';
import { MySheets } from '../../features/sheets/my-sheets';
import { QueryResult } from '../../shared/feedback/query-result';
import { useEventId } from '../../shared/url/use-event-id';
import { useSheetPageQuery, type SheetPageQuery } from './sheet-page.generated';

export default function SheetPage(): ReactNode {
  const query = useSheetPageQuery({ variables: { id: useEventId() } });
  return (
    <QueryResult isPage query={query}>
      {({ event }) => (event ? <LiveSheets event={event} /> : <EventNotFound />)}
    </QueryResult>
  );
}

/** Picks up what a game master hands over while the sheet is open. */
function LiveSheets({ event }: { event: NonNullable<SheetPageQuery['event']> }): ReactNode {
  useLiveEvent(event.id, event.revision);
  return (
    <>
      <MySheets event={event} />
      <Center mt="4">
        <CopyStatus kind="player" eventId={event.id} />
      </Center>
    </>
  );
}
