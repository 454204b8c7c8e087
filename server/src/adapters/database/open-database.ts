import pg from 'pg';
import type { Logger } from 'pino';
import { DataSource, type DataSourceOptions } from 'typeorm';
import type { Settings } from '../../kernel/config.js';
import { messageOf, SetupError } from '../../kernel/errors.js';
import type { Engine } from './embedded-engine.js';
import { FrequentStatements, PreparingClient } from './preparing-client.js';
import { SnakeCaseNaming } from './snake-case-naming.js';

export interface Database {
  dataSource: DataSource;
  close(): Promise<void>;
}

const LOCK_TIMEOUT_MS = 10_000;
/** Also counts the wait for a free connection, so it is long. */
const CONNECTION_TIMEOUT_MS = 30_000;
/** Its prepared plans end with it, so none outlasts the size of table that it was made for. */
const CONNECTION_SECONDS = 600;

async function startEngine({ databaseUrl, databasePoolSize, dataDir }: Settings): Promise<Engine> {
  if (databaseUrl) {
    return {
      poolConfig: { connectionString: databaseUrl, max: databasePoolSize, lock_timeout: LOCK_TIMEOUT_MS },
      stop: () => Promise.resolve(),
    };
  }
  const { startEmbeddedEngine } = await import('./embedded-engine.js');
  return startEmbeddedEngine(dataDir);
}

/** Names the database for the operator, without its credentials. */
export function describeDatabase({ databaseUrl, dataDir }: Settings): string {
  if (!databaseUrl) return `intégrée, dans ${dataDir}`;
  const { host, pathname } = new URL(databaseUrl);
  return `PostgreSQL sur ${host}${pathname}`;
}

export async function openDatabase(
  settings: Settings,
  model: Pick<DataSourceOptions, 'entities' | 'migrations'>,
  log: Logger,
): Promise<Database> {
  let engine: Engine | undefined;
  try {
    engine = await startEngine(settings);
    const dataSource = await new DataSource({
      type: 'postgres',
      driver: pg,
      ...model,
      namingStrategy: new SnakeCaseNaming(),
      synchronize: false,
      installExtensions: false,
      parseInt8: true,
      invalidWhereValuesBehavior: { null: 'throw', undefined: 'throw' },
      poolErrorHandler: (error: unknown) =>
        log.warn({ reason: messageOf(error) }, 'database connection lost'),
      extra: {
        Client: PreparingClient,
        frequent: new FrequentStatements(),
        pipeline: true,
        maxLifetimeSeconds: CONNECTION_SECONDS,
        connectionTimeoutMillis: CONNECTION_TIMEOUT_MS,
        ...engine.poolConfig,
      },
    }).initialize();
    return { dataSource, close: () => dataSource.destroy().finally(() => engine?.stop()) };
  } catch (error) {
    await engine?.stop();
    if (error instanceof SetupError) throw error;
    const setting = settings.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
    throw new SetupError(
      `La base de données (${describeDatabase(settings)}) est inaccessible : vérifiez le réglage ${setting} (${messageOf(error)}).`,
    );
  }
}
