import { useSyncExternalStore, type ReactNode } from 'react';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { readDraft } from '../../../shared/session/drafts';
import { useViewerId } from '../../../shared/session/use-viewer-id';
import { openSavers } from './open-savers';

const never = () => (): void => undefined;

/** Points to a draft that waits in this browser, until its item is opened again. */
export function UnsentBadge({ itemId }: { itemId: string }): ReactNode {
  const userId = useViewerId() ?? '';
  const hasDraft = useSyncExternalStore(
    openSavers.get(itemId)?.subscribe ?? never,
    () => readDraft(userId, itemId) !== null,
  );
  return hasDraft && <StatusBadge label="Brouillon non envoyé" color="red" />;
}
