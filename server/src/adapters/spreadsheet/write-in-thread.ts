import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Row } from 'write-excel-file/node';
import { inBatches } from '../../kernel/batches.js';

// A text, since a thread cannot load the TypeScript that tests and watch mode run.
const THREAD = `
  const { parentPort, workerData: { library, options } } = require('node:worker_threads');
  const rows = [];
  parentPort.on('message', async (batch) => {
    if (batch) rows.push(...batch);
    else parentPort.postMessage(await require(library)(rows, options).toBuffer());
  });`;

/** The library writes a sheet in one go, which would hold up every request for seconds. */
export async function writeInThread(rows: Row[], options: object): Promise<Buffer> {
  const library = createRequire(import.meta.url).resolve('write-excel-file/node');
  const thread = new Worker(THREAD, { eval: true, execArgv: [], workerData: { library, options } });
  async function feed(): Promise<void> {
    for await (const batch of inBatches(rows)) thread.postMessage(batch);
    thread.postMessage(null);
  }
  try {
    const [[bytes]] = await Promise.all([once(thread, 'message') as Promise<[Uint8Array]>, feed()]);
    return Buffer.from(bytes);
  } finally {
    await thread.terminate();
  }
}
