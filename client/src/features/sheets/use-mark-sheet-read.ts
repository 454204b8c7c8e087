import { useEffect } from 'react';
import { useMarkSheetReadMutation, type HeldSheetFragment } from './held-sheet.generated';

export function useMarkSheetRead({ id, isRead }: HeldSheetFragment): void {
  const [markRead] = useMarkSheetReadMutation();
  useEffect(() => {
    // A failure is not worth interrupting the reader: the sheet stays unread until the next visit.
    if (!isRead) markRead({ variables: { id } }).catch(() => undefined);
  }, [id, isRead, markRead]);
}
