import { ensureBuilt } from './lib/freshness.js';
import { JEST, run } from './lib/run.js';

// Some tests start the real command.
ensureBuilt();
run(process.execPath, [...JEST, ...process.argv.slice(2)]);
