import { setImmediate } from 'node:timers/promises';

/** For long work on this thread: other requests get through between two batches. */
export async function* inBatches<Item>(items: readonly Item[], size = 1_000): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    yield items.slice(start, start + size);
    await setImmediate();
  }
}
