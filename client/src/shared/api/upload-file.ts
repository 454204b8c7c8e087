import { CombinedGraphQLErrors } from '@apollo/client';
import type { FormattedExecutionResult } from 'graphql';
import { quote } from '../format/text';
import { session } from '../session/session';
import { authenticatedFetch } from './authenticated-fetch';

const LARGEST_BYTES = 10 * 1024 * 1024;

const refusal = (message: string): Error => new CombinedGraphQLErrors({ errors: [{ message }] });

/** Puts the file at `path`, as the signed-in user. Fails as a mutation would, so that the same notices show why. */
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
  // A proxy in front of the server refuses in its own format.
  const answer = (await response.json().catch(() => null)) as FormattedExecutionResult | null;
  throw refusal(answer?.errors?.[0]?.message ?? `${quote(file.name)} n’a pas pu être envoyé.`);
}
