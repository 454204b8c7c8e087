// npm runs only this script before it packs a git dependency. It also runs it after an install in the checkout,
// where a build is not wanted.
import { realpathSync } from 'node:fs';
import { ensureBuilt } from './lib/freshness.js';
import { ROOT } from './lib/run.js';

const project = process.env.npm_config_local_prefix;
if (!project || realpathSync(project) !== realpathSync(ROOT)) ensureBuilt();
