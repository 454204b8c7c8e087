import { setImmediate } from 'node:timers/promises';

const BATCH_SIZE = 1_000;

/** For long work on this thread: other requests get through between two batches. */
export async function* inBatches<Item>(items: readonly Item[]): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    yield items.slice(start, start + BATCH_SIZE);
    await setImmediate();
  }
}
