import type { ApolloServer } from '@apollo/server';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import helmet from 'helmet';
import type { Services } from '../../kernel/context.js';
import { propertyOf } from '../../kernel/errors.js';
import type { RequestContext } from '../../kernel/request-context.js';
import { UNEXPECTED_ERROR } from '../graphql/format-error.js';
import { logError } from '../log-error.js';
import { clientRoute } from './client-route.js';
import { downloadRoutes } from './download-routes.js';
import { fileRoutes } from './file-routes.js';
import { graphqlRoute } from './graphql-route.js';
import { paymentRoutes } from './payment-routes.js';
import { sharingRoutes } from './sharing-routes.js';
import { unsubscribeRoutes } from './unsubscribe-routes.js';

function securityHeaders({ config }: Services): RequestHandler {
  const isHttps = config.publicUrl.startsWith('https:');
  return helmet({
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    contentSecurityPolicy: {
      directives: {
        fontSrc: ["'self'"],
        // The story's pictures are fetched with the reader's token, into blobs.
        imgSrc: ["'self'", 'data:', 'blob:'],
        // Emotion writes style elements at run time.
        styleSrc: ["'self'", "'unsafe-inline'"],
        // The ticket scanner starts its decoder from a blob.
        workerSrc: ["'self'", 'blob:'],
        upgradeInsecureRequests: isHttps ? [] : null,
      },
    },
  });
}

function answerErrors({ log }: Services): ErrorRequestHandler {
  return (error, _request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const status = Number(propertyOf(error, 'status') ?? 500);
    if (status >= 500) logError(log, 'request failed', error);
    const message = status === 404 ? 'Rien à cette adresse.' : 'Requête invalide.';
    response
      .status(status)
      .type('text')
      .send(status >= 500 ? UNEXPECTED_ERROR : message);
  };
}

export function createHttpApp(services: Services, apollo: ApolloServer<RequestContext>): Express {
  return express()
    .set('trust proxy', services.config.trustedProxies)
    .use(securityHeaders(services), compression())
    .get('/healthz', (_request, response) => void response.json({ status: 'ok' }))
    .get('/readyz', async (_request, response) => {
      try {
        await services.dataSource.query('SELECT 1');
        response.json({ status: 'ok' });
      } catch {
        response.status(503).json({ status: 'unavailable' });
      }
    })
    .use('/graphql', graphqlRoute(services, apollo))
    .use(
      fileRoutes(services),
      downloadRoutes(services),
      paymentRoutes(services),
      sharingRoutes(services),
      unsubscribeRoutes(services),
      clientRoute(services),
    )
    .use((_request, _response, next) => next({ status: 404 }))
    .use(answerErrors(services));
}
