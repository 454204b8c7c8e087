import { ensureBuilt } from './lib/freshness.js';

ensureBuilt();
