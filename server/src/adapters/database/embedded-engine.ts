import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { citext } from '@electric-sql/pglite/contrib/citext';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import type { PoolConfig } from 'pg';
import { prepareDataDirectory } from '../data-directory.js';
import { lockDirectory } from './directory-lock.js';
import { pgliteStream } from './pglite-stream.js';

export interface Engine {
  poolConfig: PoolConfig;
  stop(): Promise<void>;
}

const extensions = { citext, pg_trgm, unaccent };

/** Builds the cluster aside, so that a kill during the first start leaves no half-made one. */
async function createCluster(directory: string): Promise<void> {
  const draft = `${directory}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft, { extensions })).close();
  await rename(draft, directory);
}

export function clusterDirectory(dataDir: string): string {
  return join(dataDir, 'database');
}

export async function startEmbeddedEngine(dataDir: string): Promise<Engine> {
  await prepareDataDirectory(dataDir);
  const unlock = lockDirectory(dataDir);
  try {
    const directory = clusterDirectory(dataDir);
    if (!existsSync(directory)) await createCluster(directory);
    const database = await PGlite.create(directory, { extensions });
    return {
      poolConfig: {
        stream: pgliteStream(database),
        user: 'postgres',
        database: 'postgres',
        ssl: false,
        max: 1,
      },
      stop: () => database.close().finally(unlock),
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
