import { CombinedGraphQLErrors } from '@apollo/client';
import type { FormattedExecutionResult } from 'graphql';
import { quote } from '../../shared/format/text';

const LARGEST_BYTES = 10 * 1024 * 1024;

const refusal = (message: string): Error => new CombinedGraphQLErrors({ errors: [{ message }] });

/** Fails as a mutation would, so that the same notices show why. */
export async function uploadAvatar(file: File, send: typeof fetch): Promise<void> {
  // The server checks too, but only once a phone has spent its data on sending the file.
  if (file.size > LARGEST_BYTES) throw refusal(`${quote(file.name)} dépasse 10\u00a0Mo.`);

  const response = await send(`/uploads/avatar?name=${encodeURIComponent(file.name)}`, {
    method: 'PUT',
    body: file,
  });
  if (response.ok) return;
  // A proxy in front of the server refuses in its own format.
  const answer = (await response.json().catch(() => null)) as FormattedExecutionResult | null;
  throw refusal(answer?.errors?.[0]?.message ?? `${quote(file.name)} n’a pas pu être envoyé.`);
}
