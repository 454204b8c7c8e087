import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ButtonLink } from '../../../shared/layout/button-link';
import { NoNotification } from './no-notification';
import { NotificationCard } from './notification-card';
import { useNotificationsQuery } from './notifications.generated';

export function RecentActivity(): ReactNode {
  const query = useNotificationsQuery({ variables: { page: 1, limit: 3 } });
  return (
    <QueryResult query={query}>
      {({ notifications: { items } }) =>
        items.length === 0 ? (
          <NoNotification />
        ) : (
          <Stack>
            <Stack as="ul">
              {items.map((notification) => (
                <li key={notification.id}>
                  <NotificationCard notification={notification} />
                </li>
              ))}
            </Stack>
            <ButtonLink to="/user/messages?tab=notifications" variant="ghost">
              Voir toutes les notifications
            </ButtonLink>
          </Stack>
        )
      }
    </QueryResult>
  );
}
