import { quote } from '../format/text';
import { session } from '../session/session';
import { authenticatedFetch } from './authenticated-fetch';
import { readRefusal, refusal } from './refusal';

export function requireSize({ name, size }: File, megabytes: number): void {
  if (size > megabytes * 1e6) throw refusal(`${quote(name)} dépasse ${megabytes}\u00a0Mo.`);
}

/** Puts the file at `path`, as the signed-in user. */
export async function uploadFile(
  path: string,
  file: File,
  send: typeof fetch = authenticatedFetch(session, fetch),
  largestMegabytes = 10,
): Promise<Response> {
  // The server checks too, but only once a phone has spent its data on sending the file.
  requireSize(file, largestMegabytes);

  const response = await send(`${path}?name=${encodeURIComponent(file.name)}`, {
    method: 'PUT',
    body: file,
  });
  if (response.ok) return response;
  throw await readRefusal(response, `${quote(file.name)} n’a pas pu être envoyé.`);
}
