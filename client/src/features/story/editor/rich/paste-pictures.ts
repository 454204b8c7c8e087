import type { EditorView } from '@tiptap/pm/view';
import { toFailure } from '../../../../shared/api/failure';
import { uploadPicture } from '../upload-picture';
import { toPastedPicture, type PastedPicture } from './take-pictures';

/** Puts a placeholder for each file. Word sends a snapshot of its text along with it, which is no picture to keep. */
export function placeFiles(view: EditorView, data: DataTransfer | null, position?: number): PastedPicture[] {
  if (!data?.files.length) return [];
  const { body } = new DOMParser().parseFromString(data.getData('text/html'), 'text/html');
  if (body.textContent.trim() !== '') return [];
  const pictures = [...data.files].map((file) => toPastedPicture(file));
  const { schema, selection, tr } = view.state;
  const placeholders = pictures.map(({ key }) => schema.node('upload', { key }));
  view.dispatch(tr.replaceWith(position ?? selection.from, position ?? selection.to, placeholders));
  view.focus();
  return pictures;
}

function settle(view: EditorView, { key, alt }: PastedPicture, id?: string): void {
  if (view.isDestroyed) return;
  const { doc, schema, tr } = view.state;
  doc.descendants(({ type, attrs }, position) => {
    if (type.name !== 'upload' || attrs.key !== key) return;
    const from = tr.mapping.map(position);
    tr.replaceWith(from, from + 1, id ? schema.node('picture', { id, alt }) : []);
  });
  // Undoing takes back the whole paste, and not to a placeholder.
  view.dispatch(tr.setMeta('addToHistory', false));
}

/** Uploads a picture into its placeholder. Gives the cause if it is left out. */
export async function sendPicture(
  view: EditorView,
  eventId: string,
  picture: PastedPicture,
): Promise<string | undefined> {
  try {
    settle(view, picture, await uploadPicture(eventId, picture.file));
    return undefined;
  } catch (error) {
    settle(view, picture);
    return toFailure(error).message;
  }
}
