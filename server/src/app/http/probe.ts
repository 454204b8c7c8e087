import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 2_000;
/** A dead connection may never answer, so a later call tries another. */
const SHARED_FOR_MS = 30_000;

/**
 * Asks the database on a monitor's behalf, and gives null if it fails or is slow. Callers share the question
 * in flight, so that they do not fill the pool of a database that hangs.
 */
export function probe<Answer>(ask: () => Promise<Answer>): () => Promise<Answer | null> {
  let inFlight: Promise<Answer | null> | undefined;
  const within = (ms: number, answer: Promise<Answer | null>): Promise<Answer | null> => {
    const answered = new AbortController();
    const late = sleep(ms, null, { ref: false, signal: answered.signal });
    return Promise.race([answer, late]).finally(() => answered.abort());
  };
  return () => {
    inFlight ??= within(SHARED_FOR_MS, ask())
      .catch(() => null)
      .finally(() => (inFlight = undefined));
    return within(PATIENCE_MS, inFlight);
  };
}
