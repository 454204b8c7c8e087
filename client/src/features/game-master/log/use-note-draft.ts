import { useRef, useState } from 'react';
import { randomId } from '../../../shared/api/random-id';
import { readDraft, writeDraft } from '../../../shared/session/drafts';
import { useViewerId } from '../../../shared/session/use-viewer-id';

/** Its id lasts as long as its text, so a note sent again after a lost answer is stored once. */
interface Draft {
  id: string;
  text: string;
}

interface NoteDraft extends Draft {
  write: (text: string) => void;
  /** Empties the field, unless more was typed since that draft was sent. */
  settle: (sentId: string) => void;
}

function isDraft(stored: unknown): stored is Draft {
  const { id, text } = (stored ?? {}) as Partial<Draft>;
  return typeof id === 'string' && typeof text === 'string';
}

/** The note being written, kept on the device until the server has it. */
export function useNoteDraft(eventId: string): NoteDraft {
  const viewerId = useViewerId();
  const name = `game-note:${eventId}`;
  const [draft, setDraft] = useState<Draft>(() => {
    const stored = viewerId && readDraft(viewerId, name);
    return isDraft(stored) ? stored : { id: randomId(), text: '' };
  });
  const latestId = useRef(draft.id);

  function write(text: string): void {
    const next = { id: randomId(), text };
    latestId.current = next.id;
    setDraft(next);
    if (viewerId) writeDraft(viewerId, name, text ? next : null);
  }

  function settle(sentId: string): void {
    if (latestId.current === sentId) write('');
  }

  return { ...draft, write, settle };
}
