import { setTimeout as sleep } from 'node:timers/promises';
import { Context, type Services } from '../kernel/context.js';
import { messageOf } from '../kernel/errors.js';
import { logError } from './log-error.js';
import { product } from './modules.js';

const JOBS_AT_ONCE = 5;
const IDLE_POLL_MS = 500;
const SWEEP_INTERVAL_MS = 15_000;
const MAINTENANCE_INTERVAL_MS = 5_000;

/** Starts up to `most` due jobs of one kind. Each promise ends once its outcome is recorded. */
async function startJobs(
  services: Services,
  { name, run, allowance }: (typeof product.jobs)[number],
  most: number,
  stopping: AbortSignal,
): Promise<Promise<void>[]> {
  const { jobQueue, log } = services;
  const count = Math.min(most, (await allowance?.(new Context(services))) ?? most);
  if (count <= 0) return [];
  return (await jobQueue.claim(name, count)).map(({ id, data }) =>
    run(new Context(services), data as never, stopping).then(
      () => jobQueue.complete(name, id),
      (error: unknown) => {
        logError(log, 'job failed', error, { job: name, id });
        return jobQueue.fail(name, id, messageOf(error));
      },
    ),
  );
}

/** Runs one batch of each kind of job, and returns how many it ran. */
export async function runDueJobs(
  services: Services,
  jobs = product.jobs,
  stopping = new AbortController().signal,
): Promise<number> {
  let count = 0;
  for (const job of jobs)
    count += (await Promise.all(await startJobs(services, job, JOBS_AT_ONCE, stopping))).length;
  return count;
}

/** Rests, then names the queues that have work. The idle loops share one look, which keeps an idle site cheap. */
type Look = () => Promise<string[]>;

function lookout(services: Services, stopping: AbortSignal): Look {
  let next: Promise<string[]> | undefined;
  const look: Look = async () => {
    try {
      await sleep(IDLE_POLL_MS, undefined, { signal: stopping });
      return await services.jobQueue.dueNames(services.dataSource.manager);
    } catch (error) {
      if (!stopping.aborted) logError(services.log, 'worker step failed', error);
      return [];
    } finally {
      next = undefined;
    }
  };
  return () => (next ??= look());
}

/** Fills each place as soon as it is free. Ends once stopped, with the jobs in hand. */
async function runSlowJobs(
  services: Services,
  job: (typeof product.jobs)[number],
  look: Look,
  stopping: AbortSignal,
): Promise<void> {
  const running = new Set<Promise<unknown>>();
  const report = (error: unknown): [] => {
    logError(services.log, 'worker step failed', error);
    return [];
  };
  let mayHaveWork = true;
  while (!stopping.aborted) {
    const free = mayHaveWork ? JOBS_AT_ONCE - running.size : 0;
    for (const started of free > 0 ? await startJobs(services, job, free, stopping).catch(report) : []) {
      const ended: Promise<unknown> = started.catch(report).finally(() => running.delete(ended));
      running.add(ended);
    }
    const due = await Promise.race([look(), ...[...running].map((ended) => ended.then(() => [job.name]))]);
    mayHaveWork = due.includes(job.name);
  }
  await Promise.all(running);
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
  const quick = product.jobs.filter(({ pace }) => pace === 'QUICK');
  const look = lookout(services, signal);
  const runQuickJobs = async (): Promise<number> => {
    let isIdle = (await runDueJobs(services, quick, signal)) === 0;
    while (isIdle && !signal.aborted) {
      const due = await look();
      isIdle = !quick.some(({ name }) => due.includes(name));
    }
    return 0;
  };
  const loops = Promise.all([
    repeat(runQuickJobs),
    ...product.jobs
      .filter(({ pace }) => pace === 'SLOW')
      .map((job) => runSlowJobs(services, job, look, signal)),
    repeat(() => runSweeps(services).then(() => SWEEP_INTERVAL_MS)),
    repeat(() => services.jobQueue.maintain().then(() => MAINTENANCE_INTERVAL_MS)),
  ]);
  return async () => {
    stopping.abort();
    await loops;
  };
}
