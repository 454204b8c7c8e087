import { Bell, Megaphone, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePollEvery } from '../../shared/api/use-poll-every';
import { UrlTabs } from '../../shared/layout/url-tabs';
import { Announcements } from './announcements/announcements';
import { Conversations } from './conversations/conversations';
import { Notifications } from './notifications/notifications';
import { useInboxUnreadQuery } from './unread.generated';

const withCount = (label: string, unread = 0): string => (unread > 0 ? `${label}\u00a0(${unread})` : label);

export function Inbox(): ReactNode {
  const unread = useInboxUnreadQuery(usePollEvery(30)).data?.unread;
  return (
    <UrlTabs
      label="Boîte de réception"
      tabs={[
        {
          id: 'conversations',
          label: withCount('Conversations', unread?.conversations),
          icon: MessagesSquare,
          content: <Conversations />,
        },
        {
          id: 'announcements',
          label: withCount('Annonces', unread?.announcements),
          icon: Megaphone,
          content: <Announcements hasUnread={Boolean(unread?.announcements)} />,
        },
        {
          id: 'notifications',
          label: withCount('Notifications', unread?.notifications),
          icon: Bell,
          content: <Notifications />,
        },
      ]}
    />
  );
}
