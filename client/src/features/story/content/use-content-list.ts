import { useDeletions, type Deletions } from '../undo/use-deletions';
import { useReorderContentMutation, useRestoreContentMutation } from './story-content.generated';

interface ContentList {
  deletions: Deletions;
  reorder: (ids: string[]) => Promise<unknown>;
}

/** What the lists of entries and of phases do alike. */
export function useContentList(eventId: string): ContentList {
  const [restore] = useRestoreContentMutation();
  const [reorder] = useReorderContentMutation();
  return {
    deletions: useDeletions((id) => restore({ variables: { eventId, id } })),
    reorder: (ids) => reorder({ variables: { eventId, ids } }),
  };
}
