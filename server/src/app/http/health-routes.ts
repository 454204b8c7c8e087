import { Router } from 'express';
import type { Services } from '../../kernel/context.js';
import { probe } from './probe.js';

export function healthRoutes({ dataSource }: Services, stopping: AbortSignal): Router {
  const reachDatabase = probe(() => dataSource.query<unknown[]>('SELECT 1'));
  return Router()
    .get('/healthz', (_request, response) => void response.json({ status: 'ok' }))
    .get('/readyz', async (_request, response) => {
      if (stopping.aborted) response.status(503).json({ status: 'stopping' });
      else if (await reachDatabase()) response.json({ status: 'ok' });
      else response.status(503).json({ status: 'unavailable' });
    });
}
