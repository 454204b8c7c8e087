import type { Clock } from '../kernel/clock.js';
import type { Settings } from '../kernel/config.js';
import type { Services } from '../kernel/context.js';
import { startApolloServer } from './graphql/apollo-server.js';
import { createHttpApp } from './http/http-app.js';
import { listen } from './http/listen.js';
import { openServices } from './open-services.js';

export interface RunningServer {
  services: Services;
  port: number;
  /** Fails readiness from now on, and keeps serving. */
  announceStop: () => void;
  /** Finishes the requests in hand, then closes the database. */
  stop: () => Promise<void>;
}

interface Options {
  clock?: Clock;
  /** Runs on the migrated database, before the first request is served. */
  prepare?: (services: Services) => Promise<void>;
}

/** The API and the pages. Jobs are the worker's. */
export async function startServer(
  settings: Settings,
  { clock, prepare }: Options = {},
): Promise<RunningServer> {
  const listener = await listen(settings);
  const { port } = listener;
  const services = await openServices({ ...settings, port }, clock).catch(async (error: unknown) => {
    await listener.close();
    throw error;
  });
  const stop = (): Promise<void> => listener.close().finally(services.close);
  try {
    await prepare?.(services);
    const { metricsToken } = settings;
    const metrics = metricsToken
      ? (await import('./http/metrics.js')).createMetrics(services, metricsToken)
      : undefined;
    const stopping = new AbortController();
    const apollo = await startApolloServer(services.log);
    listener.serve(createHttpApp(services, apollo, { stopping: stopping.signal, metrics }));
    return { services, port, announceStop: () => stopping.abort(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
