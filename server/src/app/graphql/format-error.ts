import { randomUUID } from 'node:crypto';
import type { ApolloServerPlugin } from '@apollo/server';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { Refusal } from '../../kernel/errors.js';
import { typeset } from '../../kernel/french.js';
import { LIMITS } from '../../kernel/limits.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { logError } from '../log-error.js';
import { limitReached } from './query-limits.js';

export const UNEXPECTED_ERROR = 'Une erreur inattendue s’est produite.';

/** Apollo's codes for a request that is not valid GraphQL. */
const MALFORMED = new Set<unknown>([
  'GRAPHQL_PARSE_FAILED',
  'GRAPHQL_VALIDATION_FAILED',
  'BAD_USER_INPUT',
  'BAD_REQUEST',
  'OPERATION_RESOLUTION_FAILURE',
  'PERSISTED_QUERY_NOT_SUPPORTED',
]);

const requestIds = new WeakMap<object, string>();

/** For an error that comes before Apollo has a context. */
export function tagWithRequest(error: unknown, requestId: string): void {
  if (error instanceof Error) requestIds.set(error, requestId);
}

/** Apollo gives `formatError` no context, so each error is tagged with its request beforehand. */
export const tagErrorsWithRequest: ApolloServerPlugin<RequestContext> = {
  requestDidStart: () =>
    Promise.resolve({
      didEncounterErrors({ errors, contextValue }) {
        for (const error of errors) requestIds.set(error, contextValue.trace.requestId);
        return Promise.resolve();
      },
    }),
};

function rootCause(error: unknown): unknown {
  return error instanceof GraphQLError && error.originalError ? rootCause(error.originalError) : error;
}

export function formatError(
  log: Logger,
  formatted: GraphQLFormattedError,
  error: unknown,
): GraphQLFormattedError {
  const code = formatted.extensions?.code;
  const isTooLong = code === 'GRAPHQL_PARSE_FAILED' && formatted.message.includes(`${LIMITS.queryTokens} `);
  const cause = isTooLong ? limitReached(LIMITS.queryTokens, 'éléments de syntaxe') : rootCause(error);
  if (cause instanceof Refusal) return { ...formatted, message: cause.message, extensions: cause.extensions };
  if (MALFORMED.has(code)) {
    return { ...formatted, message: `${typeset('Requête GraphQL invalide :')} ${formatted.message}` };
  }
  const requestId = requestIds.get(error as object) ?? requestIds.get(cause as object) ?? randomUUID();
  logError(log, 'request failed', cause, { requestId, path: formatted.path });
  return {
    ...formatted,
    message: UNEXPECTED_ERROR,
    extensions: { code: 'INTERNAL_SERVER_ERROR', requestId },
  };
}
