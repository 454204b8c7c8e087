import { uploadFile } from '../../../shared/api/upload-file';
import { count, quote } from '../../../shared/format/text';
import { isSameName } from '../same-name';

export interface Outcome {
  result: 'created' | 'attached' | 'refused';
  detail: string;
}

/** Attaches the PDF to the one character who bears its name, or else makes a character of it. */
export async function sendSheet(
  file: File,
  { id: eventId, characters }: { id: string; characters: { id: string; name: string }[] },
  upload: (path: string, file: File) => Promise<unknown> = uploadFile,
): Promise<Outcome> {
  const stem = file.name.replace(/\.pdf$/i, '');
  const spaced = stem.replaceAll('_', ' ').trim();
  // As the server names it, without the rank that orders a folder.
  const name = spaced.replace(/^\d{1,2}[\s.-]+(?=\p{Lu})/u, '');
  const bearers = characters.filter((other) =>
    [stem, spaced, name].some((one) => isSameName(other.name, one)),
  );
  const [bearer] = bearers;
  if (bearer && bearers.length === 1) {
    await upload(`/uploads/characters/${bearer.id}/attachment`, file);
    return { result: 'attached', detail: `Joint au personnage ${quote(bearer.name)}, qui existait déjà.` };
  }
  await upload(`/uploads/events/${eventId}/sheet`, file);
  const doubt = bearer
    ? ` ${count(bearers.length, 'autre')} portaient déjà ce nom\u00a0: leurs fiches n’ont pas changé.`
    : '';
  return { result: 'created', detail: `Nouveau personnage ${quote(name)}.${doubt}` };
}
