import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Matcher, Matching } from '../../kernel/matching.js';

const EXTENSION = extname(import.meta.url);
const THREAD = new URL(`./thread${EXTENSION}`, import.meta.url);

/** A thread does not inherit the loader with which tests and watch mode run the source. */
function startThread(workerData: object): Worker {
  if (EXTENSION === '.js') return new Worker(THREAD, { execArgv: [], workerData });
  const start = `import('@swc-node/register/esm-register').then(() => import(${JSON.stringify(THREAD)}))`;
  return new Worker(start, { eval: true, execArgv: [], workerData });
}

let running = 0;

export const matcher: Matcher = {
  get room() {
    return Math.max(1, availableParallelism() - 1) - running;
  },

  async solve(problem, seconds, signal) {
    signal?.throwIfAborted();
    const thread = startThread({ problem, seconds });
    running++;
    try {
      const [matching] = (await once(thread, 'message', { signal })) as [Matching];
      return matching;
    } finally {
      running--;
      await thread.terminate();
    }
  },
};
