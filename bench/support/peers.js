import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from '../../scripts/lib/run.js';

const BENCH = join(ROOT, 'bench');

/**
 * A package of `bench/package.json`, installed on first use. Untyped, since the checks run without it.
 * @param {string} name
 * @returns {Promise<any>}
 */
export function importPeer(name) {
  if (!existsSync(join(BENCH, 'node_modules/.package-lock.json')))
    run('npm', ['ci', '--no-audit', '--loglevel=error'], { cwd: BENCH });
  return import(name);
}
