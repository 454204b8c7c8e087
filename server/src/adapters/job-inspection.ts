import type { EntityManager } from 'typeorm';
import type { FailedJob, InspectedJob, JobInspection, QueueDepth } from '../kernel/ports.js';

// pg-boss has no call that looks across queues, or lists or revives failed jobs, so this reads its table.

const HAS_FAILED = "state IN ('retry', 'failed')";

async function changesOne(db: EntityManager, statement: string, id: string): Promise<InspectedJob | null> {
  const [job] = await db.query<InspectedJob[]>(
    `WITH changed AS (${statement} RETURNING name, data) SELECT * FROM changed`,
    [id],
  );
  return job ?? null;
}

export const jobInspection: JobInspection = {
  async dueNames(db) {
    const due = await db.query<{ name: string }[]>(
      `SELECT name FROM pgboss.queue WHERE EXISTS (
         SELECT FROM pgboss.job WHERE job.name = queue.name AND state < 'active' AND start_after < now())`,
    );
    return due.map(({ name }) => name);
  },

  depths: (db) =>
    db.query<QueueDepth[]>(
      `SELECT queue.name, count(*) FILTER (WHERE state = 'created')::int AS waiting,
              count(*) FILTER (WHERE state = 'active')::int AS running, count(*) FILTER (WHERE ${HAS_FAILED})::int AS failed
       FROM pgboss.queue LEFT JOIN pgboss.job ON job.name = queue.name AND state NOT IN ('completed', 'cancelled')
       WHERE NOT starts_with(queue.name, '__') GROUP BY queue.name ORDER BY queue.name`,
    ),
  failures: (db, offset, limit) =>
    db.query<FailedJob[]>(
      `SELECT id, name, output ->> 'reason' AS error, retry_count + 1 AS attempts, created_on AS "createdAt",
              CASE WHEN state = 'retry' THEN start_after END AS "nextAttemptAt"
       FROM pgboss.job WHERE ${HAS_FAILED} ORDER BY created_on DESC, id OFFSET $1 LIMIT $2`,
      [offset, limit],
    ),
  retryNow: (db, id) =>
    changesOne(
      db,
      `UPDATE pgboss.job SET state = 'created', start_after = now(), completed_on = NULL,
         retry_limit = greatest(retry_limit, retry_count + 1), keep_until = now() + interval '14 days'
       WHERE id = $1 AND ${HAS_FAILED}`,
      id,
    ),
  discard: (db, id) => changesOne(db, "DELETE FROM pgboss.job WHERE id = $1 AND state = 'failed'", id),
};
