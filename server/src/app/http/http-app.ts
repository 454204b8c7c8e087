import type { ApolloServer } from '@apollo/server';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import type { Services } from '../../kernel/context.js';
import { propertyOf } from '../../kernel/errors.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { UNEXPECTED_ERROR } from '../graphql/format-error.js';
import { logError } from '../log-error.js';
import { clientRoute } from './client-route.js';
import { downloadRoutes } from './download-routes.js';
import { fileRoutes } from './file-routes.js';
import { graphqlRoute } from './graphql-route.js';
import { healthRoutes } from './health-routes.js';
import type { Metrics } from './metrics.js';
import { notFound } from './not-found.js';
import { observeRequests, traceOf } from './observe-requests.js';
import { paymentRoutes } from './payment-routes.js';
import { securityHeaders } from './security-headers.js';
import { sharingRoutes } from './sharing-routes.js';
import { unsubscribeRoutes } from './unsubscribe-routes.js';

/** The client's files set their own lifetime, but only where none is set. */
const allowCaching: RequestHandler = (_request, response, next) => {
  response.removeHeader('Cache-Control');
  next();
};

function answerErrors({ log }: Services): ErrorRequestHandler {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express knows an error handler by its four parameters
  return (error, _request, response, _next) => {
    const status = Number(propertyOf(error, 'status') ?? 500);
    if (status >= 500) logError(log, 'request failed', error, traceOf(response));
    if (response.headersSent) {
      response.destroy();
      return;
    }
    const message = status === 404 ? 'Rien à cette adresse.' : 'Requête invalide.';
    response
      .status(status)
      .set('Cache-Control', 'no-store')
      .type('text')
      .send(status >= 500 ? UNEXPECTED_ERROR : message);
  };
}

export function createHttpApp(
  services: Services,
  apollo: ApolloServer<RequestContext>,
  { stopping, metrics }: { stopping: AbortSignal; metrics: Metrics | undefined },
): Express {
  return express()
    .set('trust proxy', services.config.trustedProxies)
    .use(observeRequests(services.log, metrics?.count), securityHeaders(services.config), compression())
    .use('/graphql', graphqlRoute(services, apollo))
    .get('/metrics', metrics?.serve ?? notFound)
    .use(
      healthRoutes(services, stopping),
      fileRoutes(services),
      downloadRoutes(services),
      paymentRoutes(services),
      sharingRoutes(services),
      unsubscribeRoutes(services),
      allowCaching,
      clientRoute(services),
    )
    .use(notFound)
    .use(answerErrors(services));
}
