import { useEffect } from 'react';
import { useMarkConversationReadMutation, type ThreadContentFragment } from './thread.generated';

/** Marks a thread as read when it opens, and again whenever a message arrives in it. */
export function useMarkThreadRead(conversation: ThreadContentFragment | null | undefined): void {
  const [markRead] = useMarkConversationReadMutation();
  useEffect(() => {
    if (!conversation?.isUnread) return;
    markRead({
      variables: { id: conversation.id },
      update: (cache) =>
        cache.modify({ id: cache.identify(conversation), fields: { isUnread: () => false } }),
      // On a failure it stays unread, which the counts go on showing.
    }).catch(() => undefined);
  }, [conversation, markRead]);
}
