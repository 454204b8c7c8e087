import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ensureInstalled } from './lib/freshness.js';
import { ROOT } from './lib/run.js';

const PAGES_PORT = '5173';

ensureInstalled();

const env = {
  ...process.env,
  PUBLIC_URL: `http://localhost:${PAGES_PORT}`,
  SWC_NODE_PROJECT: 'server/tsconfig.json',
};
const watchers = [
  [
    '--watch',
    '--import',
    '@swc-node/register/esm-register',
    'server/src/cli/main.ts',
    'serve',
    ...process.argv.slice(2),
  ],
  [join('node_modules', 'vite', 'bin', 'vite.js'), 'client', '--port', PAGES_PORT, '--strictPort'],
].map((args) => spawn(process.execPath, args, { cwd: ROOT, env, stdio: 'inherit' }));

/** @returns {void} */
function stopAll() {
  for (const watcher of watchers) watcher.kill();
}
for (const watcher of watchers) watcher.on('exit', stopAll);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopAll);
