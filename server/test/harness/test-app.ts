import { randomUUID } from 'node:crypto';
import type { Duration } from 'date-fns';
import { add } from 'date-fns/add';
import { startServer } from '../../src/app/start-server.js';
import { runDueJobs, runSweeps } from '../../src/app/worker.js';
import { readSettings } from '../../src/kernel/config.js';
import { Context } from '../../src/kernel/context.js';
import { hashToken } from '../../src/kernel/secrets.js';
import { API_TOKEN_PREFIX } from '../../src/modules/accounts/index.js';
import { signAccessToken } from '../../src/modules/accounts/sessions/access-token.js';
import { ApiClient } from './api-client.js';
import { emptyOutbox } from './mailbox.js';
import { NO_PROVIDER } from './no-provider.js';
import { freshStorage } from './storage.js';

export const START = new Date('2027-03-10T09:00:00Z');

/** The real server on a real database, with a clock that tests move and a worker that they run. */
export class TestApp {
  now = START;
  server;
  guest = new ApiClient(() => this.url);

  get url() {
    return `http://127.0.0.1:${this.server.port}`;
  }

  get services() {
    return this.server.services;
  }

  async start(environment = {}) {
    const settings = readSettings({
      environment: {
        PORT: '0',
        LOG_LEVEL: 'error',
        ...NO_PROVIDER,
        ...(environment.DATA_DIR ? {} : await freshStorage({ isMigrated: true })),
        ...environment,
      },
    });
    this.server = await startServer(settings, { clock: { now: () => this.now } });
  }

  context() {
    return new Context(this.services);
  }

  sql(text: string, values = []) {
    return this.services.dataSource.query(text, values);
  }

  advance(duration: Duration) {
    this.now = add(this.now, duration);
  }

  /** An active, signed-in user, made without the cost of a password. `columns` overrides their row. */
  async user({ role = null, id = randomUUID(), ...columns } = {}) {
    let sessionId;
    const row = {
      email: `${id}@example.org`,
      first_name: 'Maud',
      last_name: 'Perrin',
      status: 'ACTIVE',
      ...columns,
    };
    await this.insert('users', { id, created_at: this.now, ...row });
    const signIn = () => {
      sessionId = randomUUID();
      return this.insert('sessions', {
        id: sessionId,
        user_id: id,
        created_at: this.now,
        last_used_at: this.now,
        expires_at: '2100-01-01',
      });
    };
    await signIn();
    if (role) await this.insert('role_grants', { id: randomUUID(), user_id: id, role, granted_at: this.now });
    const headers = async () => ({
      authorization: `Bearer ${await signAccessToken(this.context(), id, sessionId)}`,
    });
    return Object.assign(new ApiClient(() => this.url, headers), { id, email: row.email, signIn });
  }

  bearer(token: string) {
    return new ApiClient(
      () => this.url,
      () => ({ authorization: `Bearer ${token}` }),
    );
  }

  /** A script that acts as `user`. */
  async apiToken(user, { canWrite = false, ...columns } = {}) {
    const secret = API_TOKEN_PREFIX + randomUUID();
    const row = {
      id: randomUUID(),
      user_id: user.id,
      name: 'Script',
      hash: hashToken(secret),
      can_write: canWrite,
    };
    await this.insert('api_tokens', { ...row, created_at: this.now, expires_at: '2100-01-01', ...columns });
    return this.bearer(secret);
  }

  users(count: number) {
    return Promise.all(Array.from({ length: count }, () => this.user()));
  }

  insert(table: string, row: Record<string, unknown>) {
    const placeholders = Object.keys(row).map((_, index) => `$${index + 1}`);
    return this.sql(
      `INSERT INTO ${table} (${Object.keys(row)}) VALUES (${placeholders})`,
      Object.values(row),
    );
  }

  sweep() {
    return runSweeps(this.services);
  }

  async runJobs() {
    while (await runDueJobs(this.services));
  }

  /** The queue counts its delays on the database's clock, which tests do not move. */
  async retryJobs() {
    await this.sql("UPDATE pgboss.job SET start_after = now() - interval '1 second' WHERE state = 'retry'");
    await this.runJobs();
  }

  /** Delivers what is queued, and returns the mails written since the last call. */
  async mails() {
    await this.runJobs();
    return emptyOutbox(this.services.config.dataDir);
  }

  /** Forgets the mail that setting a test up has queued. */
  async discardMails() {
    await this.sql('DELETE FROM pgboss.job');
    await this.sql("UPDATE mails SET status = 'SENT', body = NULL WHERE status = 'QUEUED'");
  }
}

/** One server for the whole test file. `environment` may be a function, called when it starts. */
export function useApp(environment = {}) {
  const app = new TestApp();
  beforeAll(async () => app.start(typeof environment === 'function' ? await environment() : environment));
  beforeEach(() => {
    app.now = START;
  });
  afterAll(() => app.server?.stop());
  return app;
}
