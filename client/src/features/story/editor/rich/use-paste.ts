import type { EditorProps, EditorView } from '@tiptap/pm/view';
import { use, useMemo, useState } from 'react';
import { toast } from '../../../../shared/feedback/toasts';
import { CastContext } from '../../../../shared/story-text/cast-context';
import { cleanPaste } from './clean-paste';
import { placeFiles, sendPicture } from './paste-pictures';
import type { PastedPicture } from './take-pictures';

const LINKED = 'Une image restée sur un autre site ou dans un document ne suit pas le texte.';

export interface LeftOut {
  /** One cause for each picture. */
  pictures: string[];
  hasStruckText: boolean;
}

const NOTHING: LeftOut = { pictures: [], hasStruckText: false };

/** Takes in what is pasted or dropped, and keeps count of what could not be until it is dismissed. */
export function usePaste(): { pasteProps: EditorProps; leftOut: LeftOut; dismiss: () => void } {
  const eventId = use(CastContext)?.eventId ?? '';
  const [leftOut, setLeftOut] = useState(NOTHING);

  const pasteProps = useMemo((): EditorProps => {
    function report(pictures: string[], hasStruckText = false): void {
      setLeftOut((earlier) => ({
        pictures: [...earlier.pictures, ...pictures],
        hasStruckText: earlier.hasStruckText || hasStruckText,
      }));
    }

    async function sendAll(view: EditorView, pictures: PastedPicture[]): Promise<void> {
      for (const picture of pictures) {
        const cause = await sendPicture(view, eventId, picture);
        if (view.isDestroyed) {
          toast('Texte fermé pendant l’envoi\u00a0: recollez-y les images qui manquent.');
          return;
        }
        if (cause) report([cause]);
      }
    }

    function takeFiles(view: EditorView, event: Event, pictures: PastedPicture[]): boolean {
      if (pictures.length === 0) return false;
      event.preventDefault();
      void sendAll(view, pictures);
      return true;
    }

    return {
      transformPastedHTML(pasted, view) {
        const { html, pictures, linkedCount, hasStruckText } = cleanPaste(pasted);
        report(Array<string>(linkedCount).fill(LINKED), hasStruckText);
        void sendAll(view, pictures);
        return html;
      },
      handleDOMEvents: {
        paste: (view, event) => takeFiles(view, event, placeFiles(view, event.clipboardData)),
        drop(view, event) {
          // A picture that is dragged within the text is only moved.
          if (view.dragging) return false;
          const target = view.posAtCoords({ left: event.clientX, top: event.clientY });
          return takeFiles(view, event, placeFiles(view, event.dataTransfer, target?.pos));
        },
      },
    };
  }, [eventId]);

  return { pasteProps, leftOut, dismiss: () => setLeftOut(NOTHING) };
}
