import type { RequestHandler } from 'express';
import type { Pool } from 'pg';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import type { Services } from '../../kernel/context.js';
import { isSameSecret } from '../../kernel/secrets.js';
import type { RequestRecord } from './observe-requests.js';
import { probe } from './probe.js';

export interface Metrics {
  count: (record: RequestRecord) => void;
  serve: RequestHandler;
}

const BUCKETS = [0.01, 0.025, 0.1, 0.25, 1, 2.5, 10];

function named(
  registry: Registry,
  name: string,
  help: string,
  ...labelNames: string[]
): { name: string; help: string; labelNames: string[]; registers: Registry[] } {
  return { name: `coulisses_${name}`, help, labelNames, registers: [registry] };
}

function requestMetrics(registry: Registry): Metrics['count'] {
  const requests = new Counter(named(registry, 'http_requests_total', 'Requêtes HTTP.', 'route', 'status'));
  const durations = new Histogram({
    ...named(registry, 'http_request_duration_seconds', 'Durée des requêtes HTTP.', 'route'),
    buckets: BUCKETS,
  });
  const operations = new Histogram({
    ...named(registry, 'graphql_duration_seconds', 'Durée des opérations GraphQL.', 'operation'),
    buckets: BUCKETS,
  });
  const errors = new Counter(named(registry, 'graphql_errors_total', 'Réponses GraphQL en erreur.', 'code'));
  // An alert on its increase needs the series before the first failure.
  errors.inc({ code: 'INTERNAL_SERVER_ERROR' }, 0);
  return ({ route, status, ms, operation, code }) => {
    requests.inc({ route, status });
    durations.observe({ route }, ms / 1_000);
    if (operation) operations.observe({ operation }, ms / 1_000);
    if (code) errors.inc({ code });
  };
}

/** Returns the function that brings them up to date. */
function databaseMetrics(registry: Registry, { dataSource, jobQueue }: Services): () => Promise<void> {
  const pool = (dataSource.driver as PostgresDriver).master as Pool;
  const readDepths = probe(() => jobQueue.depths(dataSource.manager));
  const up = new Gauge(named(registry, 'database_up', '1 si la base de données répond.'));
  const connections = new Gauge(named(registry, 'pool_connections', 'Connexions à la base.', 'state'));
  const waiting = new Gauge(named(registry, 'pool_waiting', 'Demandes qui attendent une connexion.'));
  const jobs = new Gauge(named(registry, 'jobs', 'Tâches de fond, tous processus réunis.', 'queue', 'state'));
  return async () => {
    connections.set({ state: 'busy' }, pool.totalCount - pool.idleCount);
    connections.set({ state: 'idle' }, pool.idleCount);
    waiting.set(pool.waitingCount);
    const depths = await readDepths();
    up.set(depths ? 1 : 0);
    jobs.reset();
    for (const depth of depths ?? [])
      for (const state of ['waiting', 'running', 'failed'] as const)
        jobs.set({ queue: depth.name, state }, depth[state]);
  };
}

/** Import it only when there is a token: the library takes time to load, and samples the event loop. */
export function createMetrics(services: Services, token: string): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const readDatabase = databaseMetrics(registry, services);
  return {
    count: requestMetrics(registry),
    async serve(request, response) {
      const given = /^Bearer (.+)/i.exec(request.get('authorization') ?? '')?.[1] ?? '';
      if (isSameSecret(given, token)) {
        await readDatabase();
        response.type(registry.contentType).send(await registry.metrics());
      } else {
        response.status(401).set('WWW-Authenticate', 'Bearer').type('text');
        response.send('Les métriques demandent le jeton du réglage METRICS_TOKEN.');
      }
    },
  };
}
