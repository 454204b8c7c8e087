import { CombinedGraphQLErrors, ServerError } from '@apollo/client';
import { isLate } from '../offline/connection';

/** Anything that went wrong, in words that a user can read. */
export interface Failure {
  /** The server's `extensions.code`, when it answered. */
  code?: string;
  message: string;
  /** Messages by input field, such as `title` or `secrets.1`. */
  fields: Record<string, string>;
}

const UNREACHABLE = 'Le serveur ne répond pas. Vérifiez votre connexion, puis réessayez.';
const UNEXPECTED = 'Une erreur inattendue s’est produite.';

export function toFailure(error: unknown): Failure {
  const refusal = CombinedGraphQLErrors.is(error) ? error.errors[0] : undefined;
  if (refusal) {
    const { code, fields = {} } = (refusal.extensions ?? {}) as Partial<Failure>;
    return { code, message: refusal.message, fields };
  }
  // `fetch` rejects with a TypeError when the network fails.
  const isUnreachable =
    isLate(error) || error instanceof TypeError || (ServerError.is(error) && error.statusCode > 500);
  return { message: isUnreachable ? UNREACHABLE : UNEXPECTED, fields: {} };
}
