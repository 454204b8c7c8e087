import { quote } from '../format/text';
import { session } from '../session/session';
import { authenticatedFetch } from './authenticated-fetch';
import { readRefusal, refusal } from './refusal';

const LARGEST_BYTES = 10 * 1024 * 1024;

/** Puts the file at `path`, as the signed-in user. */
export async function uploadFile(
  path: string,
  file: File,
  send: typeof fetch = authenticatedFetch(session, fetch),
): Promise<Response> {
  // The server checks too, but only once a phone has spent its data on sending the file.
  if (file.size > LARGEST_BYTES) throw refusal(`${quote(file.name)} dépasse 10\u00a0Mo.`);

  const response = await send(`${path}?name=${encodeURIComponent(file.name)}`, {
    method: 'PUT',
    body: file,
  });
  if (response.ok) return response;
  throw await readRefusal(response, `${quote(file.name)} n’a pas pu être envoyé.`);
}
