import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => !['dist', 'node_modules'].includes(name) && !name.includes('.test.'))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/**
 * Calls `make` unless `output` was made from these very inputs. Contents decide, since git resets dates.
 * @param {string} output
 * @param {string[]} inputs
 * @param {() => void} make
 * @returns {void}
 */
function whenStale(output, inputs, make) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(ROOT, file)));
  const fingerprint = hash.digest('hex');
  const stamp = join(ROOT, output, '.fingerprint');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  make();
  writeFileSync(stamp, fingerprint);
}

/** @returns {boolean} Whether each package that the lockfile requires is there, at its version. */
function isInstalled() {
  /** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
  const packagesIn = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8')).packages;
  // npm writes this file last, so an interrupted install lacks it.
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(join(ROOT, record))) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      !path.includes('node_modules/') ||
      optional ||
      (path in installed && installed[path]?.version === version),
  );
}

/** @returns {void} */
export function ensureInstalled() {
  if (isInstalled()) return;
  console.log('Installation des dépendances…');
  run('npm', ['ci', '--include=dev', '--no-audit', '--loglevel=error'], {
    env: { ...process.env, CYPRESS_INSTALL_BINARY: '0' },
  });
}

/** @returns {void} */
export function ensureBuilt() {
  ensureInstalled();
  whenStale(
    'server/dist',
    ['server/src', 'server/tsconfig.json', 'tsconfig.base.json', 'package-lock.json'],
    () => {
      console.log('Construction du serveur…');
      rmSync(join(ROOT, 'server/dist'), { recursive: true, force: true });
      run(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'server']);
    },
  );
  whenStale('client/dist', ['client', 'docs/guides', 'tsconfig.base.json', 'package-lock.json'], () => {
    console.log('Construction des pages…');
    run('npm', ['run', '--silent', 'build', '--workspace', 'client', '--', '--logLevel', 'warn']);
  });
}
