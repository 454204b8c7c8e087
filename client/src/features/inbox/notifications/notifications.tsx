import { useEffect, type ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ServerPagedList, usePaging } from '../../../shared/lists/server-paged-list';
import { NoNotification } from './no-notification';
import { NotificationCard } from './notification-card';
import { useMarkNotificationsReadMutation, useNotificationsQuery } from './notifications.generated';

/** A notification shows whole, so showing it is reading it. It keeps its mark until the next visit. */
export function Notifications(): ReactNode {
  const paging = usePaging({ list: 'notifications' });
  const query = useNotificationsQuery({ variables: paging.variables });
  const [markRead] = useMarkNotificationsReadMutation();
  const shown = query.data?.notifications.items;

  useEffect(() => {
    const ids = shown?.filter(({ isRead }) => !isRead).map(({ id }) => id);
    // On a failure they stay unread, which the counts go on showing.
    if (ids?.length) markRead({ variables: { ids } }).catch(() => undefined);
  }, [shown, markRead]);

  return (
    <QueryResult query={query}>
      {({ notifications }) => (
        <ServerPagedList
          label="Notifications"
          page={notifications}
          paging={paging}
          empty={<NoNotification />}
        >
          {(notification) => <NotificationCard notification={notification} />}
        </ServerPagedList>
      )}
    </QueryResult>
  );
}
