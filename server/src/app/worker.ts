import { setTimeout as sleep } from 'node:timers/promises';
import { Context, type Services } from '../kernel/context.js';
import { messageOf } from '../kernel/errors.js';
import { logError } from './log-error.js';
import { product } from './modules.js';

const JOBS_AT_ONCE = 5;
const IDLE_POLL_MS = 500;
const SWEEP_INTERVAL_MS = 15_000;

/** Runs one batch of each kind of job, and returns how many it ran. */
export async function runDueJobs(services: Services): Promise<number> {
  const { jobQueue, log } = services;
  let count = 0;
  for (const { name, run } of product.jobs) {
    const claimed = await jobQueue.claim(name, JOBS_AT_ONCE);
    count += claimed.length;
    await Promise.all(
      claimed.map(({ id, data }) =>
        run(new Context(services), data as never).then(
          () => jobQueue.complete(name, id),
          (error: unknown) => {
            logError(log, 'job failed', error, { job: name, id });
            return jobQueue.fail(name, id, messageOf(error));
          },
        ),
      ),
    );
  }
  return count;
}

export async function runSweeps(services: Services): Promise<void> {
  for (const sweep of product.sweeps) {
    await sweep(new Context(services)).catch((error: unknown) => {
      logError(services.log, 'sweep failed', error, { sweep: sweep.name });
    });
  }
}

/** Returns the function that stops it, once the work in hand is done. */
export function startWorker(services: Services): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  // `step` returns how long to rest. An outage of the database must not end the loop.
  const repeat = async (step: () => Promise<number>): Promise<void> => {
    while (!signal.aborted) {
      const restMs = await step().catch((error: unknown) => {
        logError(services.log, 'worker step failed', error);
        return IDLE_POLL_MS;
      });
      await sleep(restMs, undefined, { signal }).catch(() => undefined);
    }
  };
  const loops = Promise.all([
    repeat(async () => ((await runDueJobs(services)) > 0 ? 0 : IDLE_POLL_MS)),
    repeat(() => runSweeps(services).then(() => SWEEP_INTERVAL_MS)),
  ]);
  return async () => {
    stopping.abort();
    await loops;
  };
}
