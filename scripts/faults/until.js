import { setTimeout as sleep } from 'node:timers/promises';

/** A bound against hangs, not a speed target. It covers a mail that fails several times, with doubling waits. */
const PATIENCE_MS = 600_000;

/**
 * Polls until `condition` gives something.
 * @template Value
 * @param {() => string} failure What to say if it never does.
 * @param {() => Value} condition
 * @returns {Promise<NonNullable<Value>>}
 */
export async function until(failure, condition) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const value = condition();
    if (value) return value;
    await sleep(50);
  }
  throw new Error(failure());
}
