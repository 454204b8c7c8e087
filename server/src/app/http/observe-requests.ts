import { randomUUID } from 'node:crypto';
import type { Request, RequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import type { RequestTrace } from '../../kernel/request-context.js';

/** Holds nothing that the client wrote: addresses carry tokens, and a metric's labels must be few. */
export interface RequestRecord extends RequestTrace {
  method: string;
  route: string;
  status: number;
  ms: number;
}

/** Nginx's status for a client that left before the end of the answer. */
const HUNG_UP = 499;

export function traceOf(response: Response): RequestTrace {
  return response.locals.trace as RequestTrace;
}

function routeOf({ route, originalUrl }: Request): string {
  // Its route is a regular expression, like a page's.
  if (originalUrl.startsWith('/assets/')) return '/assets';
  const pattern = (route as { path: unknown } | undefined)?.path;
  if (pattern) return typeof pattern === 'string' ? pattern : 'page';
  return /^\/graphql\b/.test(originalUrl) ? '/graphql' : 'other';
}

/** Gives each request its id and, once it is over, its line in the log and its place in the metrics. */
export function observeRequests(log: Logger, count?: (record: RequestRecord) => void): RequestHandler {
  const isWatched = count !== undefined || log.isLevelEnabled('info');
  return (request, response, next) => {
    const trace: RequestTrace = { requestId: randomUUID() };
    response.locals.trace = trace;
    response.setHeader('X-Request-Id', trace.requestId);
    if (isWatched) {
      const startedAt = performance.now();
      response.on('close', () => {
        const record = {
          ...trace,
          method: request.method,
          route: routeOf(request),
          status: response.writableFinished ? response.statusCode : HUNG_UP,
          ms: Math.round((performance.now() - startedAt) * 10) / 10,
        };
        log.info(record, 'request');
        count?.(record);
      });
    }
    next();
  };
}
