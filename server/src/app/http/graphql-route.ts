import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type ErrorRequestHandler, Router } from 'express';
import { GraphQLError } from 'graphql';
import type { Services } from '../../kernel/context.js';
import { propertyOf, Refusal } from '../../kernel/errors.js';
import { LIMITS } from '../../kernel/limits.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { tagWithRequest } from '../graphql/format-error.js';
import { traceOf } from './observe-requests.js';
import { identifyRequest } from './open-request.js';

/** A body that cannot be read never reaches Apollo, yet gets an answer in the same shape. */
const refuseUnreadableBody: ErrorRequestHandler = (error, _request, response, next) => {
  const status = Number(propertyOf(error, 'status'));
  if (!(status >= 400 && status < 500)) {
    next(error);
    return;
  }
  const [code, message] =
    status === 413
      ? ['LIMIT_REACHED', `Une requête est limitée à ${LIMITS.requestBytes / 1e6}\u00a0Mo.`]
      : ['BAD_REQUEST', 'Le corps de la requête n’est pas du JSON lisible.'];
  response.status(status).json({ errors: [{ message, extensions: { code } }] });
};

export function graphqlRoute(services: Services, apollo: ApolloServer<RequestContext>): Router {
  return Router().use(
    express.json({ limit: LIMITS.requestBytes }),
    refuseUnreadableBody,
    expressMiddleware(apollo, {
      context: ({ req, res }) =>
        identifyRequest(services, req, res).catch((error: unknown) => {
          const trace = traceOf(res);
          trace.code = error instanceof Refusal ? error.extensions.code : 'INTERNAL_SERVER_ERROR';
          tagWithRequest(error, trace.requestId);
          if (!(error instanceof Refusal)) throw error;
          throw new GraphQLError(error.message, {
            originalError: error,
            extensions: { http: { status: 401 } },
          });
        }),
    }),
  );
}
