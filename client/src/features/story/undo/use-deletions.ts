import { useState } from 'react';

export interface Deletion {
  id: string;
  /** Says what was deleted. */
  message: string;
}

export interface Deletions {
  last: Deletion | undefined;
  add: (deletion: Deletion) => void;
  undo: (id: string) => Promise<void>;
  clear: () => void;
}

/** What was deleted from a list, to be undone from the last to the first. */
export function useDeletions(restore: (id: string) => Promise<unknown>): Deletions {
  const [deletions, setDeletions] = useState<Deletion[]>([]);
  return {
    last: deletions.at(-1),
    add: (deletion) => setDeletions((earlier) => [...earlier, deletion]),
    async undo(id) {
      await restore(id);
      setDeletions((all) => all.filter((deletion) => deletion.id !== id));
    },
    clear: () => setDeletions([]),
  };
}
