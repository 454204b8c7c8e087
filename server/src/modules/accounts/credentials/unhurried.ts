import { setTimeout as sleep } from 'node:timers/promises';

const LEAST_DURATION_MS = 150;

/** For work that is quicker when an address has no account: the time of the answer must not tell. */
export async function unhurried(work: Promise<void>): Promise<true> {
  await Promise.all([work, sleep(LEAST_DURATION_MS)]);
  return true;
}
