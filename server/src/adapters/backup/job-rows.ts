import type { EntityManager } from 'typeorm';
import { JOB_POLICY } from '../job-queue.js';
import type { Column } from './catalogue.js';

// A backup holds what a job is rather than pg-boss's tables, which change with its version.

export const JOB_COLUMNS: Column[] = Object.entries({
  id: 'uuid',
  name: 'text',
  data: 'jsonb',
  priority: 'integer',
  created_at: 'timestamptz',
  is_given_up: 'boolean',
  retries: 'integer',
  error: 'text',
}).map(([name, type]) => ({ name, type, hasFixedSize: type !== 'text' && type !== 'jsonb' }));

export const UNFINISHED_JOBS = `(
  SELECT id, name, data, priority, created_on AS created_at, state = 'failed' AS is_given_up,
         retry_count AS retries, output ->> 'reason' AS error
  FROM pgboss.job WHERE state NOT IN ('completed', 'cancelled')) AS jobs`;

/** Null when the queue was never set up. */
export async function readQueueNames(db: EntityManager): Promise<string[] | null> {
  const [{ exists }] = await db.query<[{ exists: boolean }]>(
    "SELECT to_regclass('pgboss.job') IS NOT NULL AS exists",
  );
  if (!exists) return null;
  const queues = await db.query<{ name: string }[]>(
    "SELECT name FROM pgboss.queue WHERE NOT starts_with(name, '__') ORDER BY name",
  );
  return queues.map(({ name }) => name);
}

/** A job that was waiting or running starts afresh. One that was given up stays so, for an admin to decide. */
export function insertJobsFrom(rows: string): string {
  const { expireInSeconds, retryLimit, retryDelay, retryBackoff } = JOB_POLICY;
  return `
    INSERT INTO pgboss.job (id, name, data, priority, created_on, state, completed_on, retry_count, output,
                            policy, expire_in, retry_limit, retry_delay, retry_backoff)
    SELECT id, name, data, priority, created_at,
           (CASE WHEN is_given_up THEN 'failed' ELSE 'created' END)::pgboss.job_state,
           CASE WHEN is_given_up THEN now() END,
           CASE WHEN is_given_up THEN retries ELSE 0 END,
           CASE WHEN is_given_up THEN jsonb_build_object('reason', error) END,
           'standard', interval '${expireInSeconds} seconds', ${retryLimit}, ${retryDelay}, ${retryBackoff}
    FROM (${rows}) AS jobs`;
}
