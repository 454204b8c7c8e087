import { randomUUID } from 'node:crypto';
import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type ErrorRequestHandler, Router } from 'express';
import type { Services } from '../../kernel/context.js';
import { propertyOf } from '../../kernel/errors.js';
import { LIMITS } from '../../kernel/limits.js';
import { RequestContext } from '../../kernel/request-context.js';
import { authenticate } from '../graphql/viewer.js';
import { callerOf } from './caller.js';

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
      async context({ req, res }) {
        const ctx = new RequestContext(services, randomUUID(), callerOf(req, res, services.config), null);
        res.set({ 'Cache-Control': 'no-store', 'X-Request-Id': ctx.requestId });
        await authenticate(ctx, req.get('authorization'));
        return ctx;
      },
    }),
  );
}
