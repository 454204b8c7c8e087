import { typeset } from './french.js';

/** Part of the API: add codes, never rename one. */
export type RefusalCode =
  | 'UNAUTHORIZED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'VALIDATION'
  | 'CONFLICT'
  | 'INVALID_CREDENTIALS'
  | 'SECOND_FACTOR_REQUIRED'
  | 'INVALID_LINK'
  | 'TOO_MANY_ATTEMPTS'
  | 'QUOTA_REACHED'
  | 'LIMIT_REACHED'
  | 'REGISTRATION_CLOSED'
  | 'OFFER_EXPIRED'
  | 'INVALID_STATE'
  | 'ALREADY_ENRICHED'
  | 'PROVIDER_FAILED'
  | 'MAINTENANCE'
  | 'TRY_AGAIN';

/** An expected "no", shown to the user as it is. Any other error is logged and masked. */
export class Refusal extends Error {
  readonly extensions: { code: RefusalCode; fields?: Record<string, string> };

  constructor(code: RefusalCode, message: string, fields?: Record<string, string>) {
    super(typeset(message));
    this.extensions = fields ? { code, fields } : { code };
  }
}

/** Something that the operator must mend. The command line prints its message and nothing else. */
export class SetupError extends Error {}

export function unauthorized(): Refusal {
  return new Refusal('UNAUTHORIZED', 'Utilisateur non authentifié : connectez-vous pour continuer.');
}

export function forbidden(message = 'Vous n’avez pas les droits nécessaires.'): Refusal {
  return new Refusal('FORBIDDEN', message);
}

export function eventNotFound(): Refusal {
  return new Refusal('NOT_FOUND', 'Événement non trouvé');
}

export function invalidFields(messages: Record<string, string>): Refusal {
  const fields = Object.fromEntries(Object.entries(messages).map(([name, text]) => [name, typeset(text)]));
  return new Refusal('VALIDATION', [...new Set(Object.values(fields))].join(' '), fields);
}

export function messageOf(error: unknown): string {
  // Node reports a failed connection to a dual-stack host as an aggregate with no message of its own.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return propertyOf(error, 'message') ?? String(error);
}

/** Reads `code` and the like from an error of unknown origin. */
export function propertyOf(error: unknown, name: string): string | undefined {
  const value: unknown = typeof error === 'object' && error !== null ? Reflect.get(error, name) : undefined;
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}
