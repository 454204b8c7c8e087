import type { Pool } from 'pg';
import PgBoss from 'pg-boss';
import type { DataSource, EntityManager } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import type { JobQueue } from '../kernel/ports.js';
import { jobInspection } from './job-inspection.js';

export const JOB_POLICY = {
  // A job whose worker was killed comes back after this, at the next maintenance pass.
  expireInSeconds: 30,
  // Each wait doubles: the last try comes one to two days after the first.
  retryLimit: 14,
  retryDelay: 5,
  retryBackoff: true,
};

function through(db: EntityManager): PgBoss.Db {
  return { executeSql: async (text, values) => ({ rows: await db.query<unknown[]>(text, values) }) };
}

/** Processes that start together take turns: creating one queue twice at once can deadlock. */
function createQueues(dataSource: DataSource, names: readonly string[]): Promise<void> {
  return dataSource.transaction(async (db) => {
    await db.query("SELECT pg_advisory_xact_lock(hashtext('coulisses:queues'))");
    const boss = new PgBoss({ db: through(db) });
    for (const name of names) await boss.createQueue(name);
  });
}

export async function openJobQueue(
  dataSource: DataSource,
  names: readonly string[],
): Promise<JobQueue & { close(): Promise<void> }> {
  // TypeORM's own pool, but not its `query`: pg-boss sends whole transactions as one text, and only the
  // pool discards a connection that one of them left aborted.
  const pool = (dataSource.driver as PostgresDriver).master as Pool;
  const boss = new PgBoss({
    db: { executeSql: (text, values) => pool.query(text, values) },
    schedule: false,
    // On its own timer, it would wait behind the start's long transactions, and time out.
    supervise: false,
    // Long enough for an admin to notice.
    archiveFailedAfterSeconds: 30 * 24 * 3_600,
  });
  await boss.start();
  await createQueues(dataSource, names);

  return {
    ...jobInspection,
    async enqueue(db, name, payloads, priority) {
      await boss.insert(
        payloads.map((data) => ({ name, data, priority, ...JOB_POLICY })),
        { db: through(db) },
      );
    },
    claim: (name, batchSize) => boss.fetch(name, { batchSize }),
    complete: (name, id) => boss.complete(name, id),
    fail: (name, id, reason) => boss.fail(name, id, { reason }),
    maintain: () => boss.maintain(),
    close: () => boss.stop({ graceful: false }),
  };
}
