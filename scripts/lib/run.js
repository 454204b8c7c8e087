// The scripts are JavaScript, typed through JSDoc, because they run before anything is installed.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { V8_FLAGS } from './v8-flags.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const JEST = [
  ...V8_FLAGS,
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  'node_modules/jest/bin/jest.js',
];

/**
 * Runs a program from the project's root, and ends this process with it if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options = {}) {
  // On Windows, npm is a batch file.
  const shell = process.platform === 'win32' && program === 'npm';
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', shell, ...options });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}
