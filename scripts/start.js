import { ensureBuilt } from './lib/freshness.js';

ensureBuilt();
// In this process, so that a signal sent to it reaches the server.
process.argv.splice(2, 0, 'serve');
await import(new URL('../bin/coulisses.js', import.meta.url).href);
