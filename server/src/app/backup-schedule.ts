import { setTimeout as sleep } from 'node:timers/promises';
import { Context, type Services } from '../kernel/context.js';
import { runBackupSchedule } from '../modules/administration/index.js';
import { logError } from './log-error.js';

const LOOK_INTERVAL_MS = 60_000;

/** Not a job, which a worker with another disk could take. Returns the function that stops it. */
export function startBackupSchedule(services: Services): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loop = async (): Promise<void> => {
    while (!signal.aborted) {
      await runBackupSchedule(new Context(services), signal).catch((error: unknown) =>
        logError(services.log, 'backup failed', error),
      );
      await sleep(LOOK_INTERVAL_MS, undefined, { signal }).catch(() => undefined);
    }
  };
  const ended = loop();
  return () => {
    stopping.abort();
    return ended;
  };
}
