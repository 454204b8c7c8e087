import type { ReactNode } from 'react';
import { EventNotFound } from '../../features/events/detail/event-not-found';
import { MyWishes } from '../../features/wishes/player/my-wishes';
import { QueryResult } from '../../shared/feedback/query-result';
import { useEventId } from '../../shared/url/use-event-id';
import { useWishesPageQuery } from './wishes-page.generated';

export default function WishesPage(): ReactNode {
  const query = useWishesPageQuery({ variables: { id: useEventId() } });

  return (
    <QueryResult isPage query={query}>
      {({ event }) => (event ? <MyWishes event={event} /> : <EventNotFound />)}
    </QueryResult>
  );
}
