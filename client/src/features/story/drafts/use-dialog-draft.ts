import { useCallback, useState } from 'react';
import type { Row } from '../../../shared/forms/use-versioned-form';
import { readDraft, writeDraft } from '../../../shared/session/drafts';
import { useViewerId } from '../../../shared/session/use-viewer-id';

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
  discard: () => void;
  /** Closes the dialog and forgets its draft: for a save or a cancel. */
  close: () => void;
}

/** Keeps in this browser what is typed in a dialog that has a save button. See `DraftDialog`. */
export function useDialogDraft<Values>(
  name: string,
  latest: Row<Values>,
  onClose: () => void,
): DialogDraft<Values> {
  const userId = useViewerId() ?? '';
  // Fixed at the opening: the text stays its author's, and its item's.
  const [[author, key]] = useState([userId, `dialog:${name}`] as const);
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
    discard: () => setFound(null),
    close() {
      keep(null);
      onClose();
    },
  };
}
