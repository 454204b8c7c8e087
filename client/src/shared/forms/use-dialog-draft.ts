import { useCallback, useState } from 'react';
import type { Row } from './use-versioned-form';
import { readDraft, writeDraft } from '../session/drafts';
import { useViewerId } from '../session/use-viewer-id';

interface Unsaved<Values> {
  /** What the writer started from, so that a later change by someone else is still a conflict. */
  base: Row<Values>;
  values: Values;
}

export interface DialogDraft<Values> {
  /** What the dialog shows without a draft. */
  latest: Row<Values>;
  /** What was waiting when the dialog opened, until it is discarded. */
  found: Unsaved<Values> | null;
  keep: (unsaved: Unsaved<Values> | null) => void;
  /** Leaves it for the form that is about to open under that name. */
  handOver: (name: string, unsaved: Unsaved<Values>) => void;
  discard: () => void;
  /** Closes the dialog and forgets its draft: for a save or a cancel. */
  close: () => void;
}

const keyOf = (name: string): string => `dialog:${name}`;

/** Keeps in this browser what is typed in a form that has a save button. See `useKeptDraft`. */
export function useDialogDraft<Values>(
  name: string,
  latest: Row<Values>,
  onClose: () => void,
): DialogDraft<Values> {
  const userId = useViewerId() ?? '';
  // Fixed at the opening: the text stays its author's, and its item's.
  const [[author, key]] = useState([userId, keyOf(name)] as const);
  const [found, setFound] = useState(() => readDraft(author, key) as Unsaved<Values> | null);
  const keep = useCallback(
    (unsaved: Unsaved<Values> | null) => {
      if (userId === author) writeDraft(author, key, unsaved);
    },
    [userId, author, key],
  );
  return {
    latest,
    found,
    keep,
    handOver: (next, unsaved) => void writeDraft(author, keyOf(next), unsaved),
    discard: () => setFound(null),
    close() {
      keep(null);
      onClose();
    },
  };
}
