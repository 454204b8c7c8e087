import { saveFile } from '../save-file';
import { fetchFile } from './fetch-file';
import { readRefusal } from './refusal';

/** The name that a Content-Disposition header gives. Its encoded form is the one that keeps every letter. */
export function fileNameIn(disposition: string): string | undefined {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  if (encoded) return decodeURIComponent(encoded);
  const [, quoted, bare] = /filename=(?:"((?:\\.|[^"\\])*)"|([^;]+))/i.exec(disposition) ?? [];
  return quoted?.replace(/\\(.)/g, '$1') ?? bare;
}

/** Saves what `path` serves to the signed-in user, under `name` or the one that the server gives. */
export async function downloadFile(
  path: string,
  { name, signal }: { name?: string; signal?: AbortSignal } = {},
): Promise<void> {
  const response = await fetchFile(path, signal);
  if (!response.ok) throw await readRefusal(response, 'Le fichier n’a pas pu être téléchargé.');
  const content = await response.blob();
  const given = fileNameIn(response.headers.get('content-disposition') ?? '');
  saveFile(name ?? given ?? 'document', content, content.type);
}
