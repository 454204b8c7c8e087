import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { V8_FLAGS } from '../../scripts/lib/v8-flags.js';

const COULISSES = fileURLToPath(new URL('../../bin/coulisses.js', import.meta.url));

/** The built product, on a free port and a data directory of its own. Plain JavaScript, so that scripts can use it. */
export class Installation {
  dataDir = mkdtempSync(join(tmpdir(), 'coulisses-browser-'));
  // Nothing else is inherited: a developer's DATABASE_URL or SMTP_URL must not be reached from a test.
  #env = { PATH: process.env.PATH, DATA_DIR: this.dataDir, PORT: '0' };
  /** @type {import('node:child_process').ChildProcess | undefined} */
  #server;

  outbox = join(this.dataDir, 'outbox');
  nodeFlags = V8_FLAGS;
  url = '';
  setupLink = '';

  /**
   * @param {string} [template] A data directory to start from.
   * @param {Record<string, string>} [settings]
   */
  constructor(template, settings) {
    Object.assign(this.#env, settings);
    if (template) cpSync(template, this.dataDir, { recursive: true });
  }

  /** @param {string[]} flags */
  async start(...flags) {
    const server = spawn(process.execPath, [...this.nodeFlags, COULISSES, 'serve', ...flags], {
      env: this.#env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.#server = server;
    let output = '';
    this.url = await new Promise((resolve, reject) => {
      server.once('exit', () => reject(new Error(`The server stopped:\n${output}`)));
      server.stdout.on('data', (chunk) => {
        output += chunk;
        const ready = /(?<=Coulisses est prêt.*)http:\/\/localhost:\d+/.exec(output);
        if (ready) resolve(ready[0]);
      });
    });
    this.setupLink = /http:\S+\/auth\/setup\S+/.exec(output)?.[0] ?? '';
  }

  get pid() {
    return this.#server?.pid;
  }

  /** @param {NodeJS.Signals} [signal] */
  async stop(signal) {
    if (this.#server?.kill(signal)) await once(this.#server, 'exit');
  }

  /**
   * The embedded database admits one process, so the server must be stopped.
   * @param {string} role
   * @param {import('./accounts.js').Account} account
   */
  async createUser(role, { email, firstName, lastName, password }) {
    const identity = [
      '--email',
      email,
      '--first-name',
      firstName,
      '--last-name',
      lastName,
      '--password',
      password,
    ];
    await promisify(execFile)(
      process.execPath,
      [...V8_FLAGS, COULISSES, 'user', 'create', '--role', role, ...identity],
      {
        env: this.#env,
      },
    );
  }

  async remove() {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
