import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { V8_FLAGS } from '../../../scripts/lib/v8-flags.js';
import { ApiClient } from './api-client.js';
import { NO_PROVIDER } from './no-provider.js';

const running = new Set();

/** For `afterEach`. */
export function killLeftovers() {
  for (const child of running) child.kill('SIGKILL');
}

/** Polls until `condition` gives something. The test's own timeout is the real bound. */
export async function eventually(condition) {
  for (let attempt = 0; attempt < 1100; attempt++) {
    const value = await condition();
    if (value) return value;
    await sleep(100);
  }
  throw new Error(`Never happened: ${condition}`);
}

/** Starts the built command with only the given environment. */
export function launch(args: string[], env = {}) {
  const child = spawn(process.execPath, [...V8_FLAGS, 'bin/coulisses.js', ...args], { env });
  running.add(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([exitCode]) => {
    running.delete(child);
    return { ...output, exitCode };
  });
  return { child, output, ended };
}

export function coulisses(args: string[], env = {}) {
  return launch(args, env).ended;
}

export async function serve(env, args = []) {
  const { child, output, ended } = launch(['serve', ...args], { PORT: '0', ...NO_PROVIDER, ...env });
  const [, port] = await eventually(() => {
    if (child.exitCode !== null) throw new Error(`The server stopped: ${output.stderr}`);
    return /prêt : http:\/\/localhost:(\d+)/.exec(output.stdout);
  });
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    output,
    guest: new ApiClient(() => url),
    as: (accessToken) =>
      new ApiClient(
        () => url,
        () => ({ authorization: `Bearer ${accessToken}` }),
      ),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
