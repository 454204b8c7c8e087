import { CombinedGraphQLErrors } from '@apollo/client';
import type { FormattedExecutionResult } from 'graphql';

/** Fails as a mutation would, so that the same notices show why. */
export function refusal(message: string): Error {
  return new CombinedGraphQLErrors({ errors: [{ message }] });
}

/** `fallback` is for a proxy in front of the server, which refuses in its own format. */
export async function readRefusal(response: Response, fallback: string): Promise<Error> {
  const answer = (await response.json().catch(() => null)) as FormattedExecutionResult | null;
  return refusal(answer?.errors?.[0]?.message ?? fallback);
}
