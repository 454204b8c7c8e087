import { ensureBuilt } from './lib/freshness.js';
import { startCluster } from './lib/postgres-cluster.js';
import { JEST, run } from './lib/run.js';

ensureBuilt();
run(process.execPath, [...JEST, ...process.argv.slice(2), '--selectProjects', 'server'], {
  env: { ...process.env, TEST_DATABASE_URL: process.env.TEST_DATABASE_URL ?? startCluster().url },
});
