import type { ReactNode } from 'react';
import { EventHistory } from '../../features/management/history/event-history';
import { ManageFrame } from './manage-frame';

export default function HistoryPage(): ReactNode {
  return (
    <ManageFrame title="Journal" needs="readStats">
      {(event) => <EventHistory eventId={event.id} />}
    </ManageFrame>
  );
}
