import { useEffect } from 'react';
import { useMarkSheetReadMutation, type SheetBookFragment } from './sheet-book.generated';

export function useMarkSheetRead({ id, isRead }: SheetBookFragment): void {
  const [markRead] = useMarkSheetReadMutation();
  useEffect(() => {
    // A failure is not worth interrupting the reader: the sheet stays unread until the next visit.
    if (!isRead) markRead({ variables: { id } }).catch(() => undefined);
  }, [id, isRead, markRead]);
}
