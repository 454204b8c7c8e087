import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import pg from 'pg';
import { CLIENT_DIRECTORY } from '../src/kernel/paths.js';
import { buildEvent } from './harness/builders.js';
import { eventually } from './harness/cli.js';
import { holdingSql } from './harness/hold-sql.js';
import { onPostgresServer } from './harness/storage.js';
import { TestApp, useApp } from './harness/test-app.js';

const METRICS_TOKEN = 'm'.repeat(32);
const app = useApp({ METRICS_TOKEN, LOG_LEVEL: 'silent' });

const get = (path, headers = {}) => fetch(app.url + path, { headers });
const scrape = async () => (await get('/metrics', { authorization: `Bearer ${METRICS_TOKEN}` })).text();

describe('metrics', () => {
  test('need their own token', async () => {
    const superadmin = await app.user({ role: 'SUPERADMIN' });
    for (const headers of [{}, { authorization: `Bearer ${METRICS_TOKEN}x` }, await superadmin.headers()]) {
      const response = await get('/metrics', headers);
      expect([response.status, await response.text()]).toEqual([401, expect.stringContaining('jeton')]);
    }
  });

  test('count requests, jobs and connections, under no label that a client chose', async () => {
    const { eventId } = await buildEvent(app);
    await (await app.user()).call('register', { eventId }, 'id');
    await app.guest.attempt('query CHOSEN { CHOSEN: events { total } }');
    await app.guest.attempt('{ CHOSEN }');
    for (const path of ['/CHOSEN', '/CHOSEN.js', '/assets/CHOSEN.js', '/files/CHOSEN', '/graphql/CHOSEN'])
      await (await get(path)).text();

    const text = await scrape();
    expect(text).not.toContain('CHOSEN');
    expect(text.split('\n').filter((line) => !/^#|_bucket/.test(line))).toEqual(
      expect.arrayContaining([
        'coulisses_http_requests_total{route="/files/:id",status="404"} 1',
        'coulisses_graphql_duration_seconds_count{operation="query events"} 1',
        'coulisses_graphql_errors_total{code="GRAPHQL_VALIDATION_FAILED"} 1',
        'coulisses_database_up 1',
        expect.stringMatching(/^coulisses_jobs\{queue="[^"]*mail[^"]*",state="waiting"\} [1-9]/),
        expect.stringMatching(/^coulisses_pool_connections\{state="idle"\} [1-9]/),
        expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds /),
      ]),
    );
  });

  test('count a script as an asset, not as a page', async () => {
    const script = readdirSync(join(CLIENT_DIRECTORY, 'assets')).find((name) => name.endsWith('.js'));
    await (await get(`/assets/${script}`)).text();
    expect(await scrape()).toContain('coulisses_http_requests_total{route="/assets",status="200"} 1');
  });
});

test('while the database hangs, readiness and the metrics say so, and ask it once each', async () => {
  await holdingSql(/^SELECT 1$|pgboss\.queue LEFT/, async (held) => {
    const [text, ...answers] = await Promise.all([scrape(), get('/readyz'), get('/readyz'), get('/readyz')]);
    expect(answers.map(({ status }) => status)).toEqual([503, 503, 503]);
    expect(text).toContain('\ncoulisses_database_up 0');
    expect(held.filter((sql) => sql === 'SELECT 1').length).toBeLessThanOrEqual(1);
  });
  expect((await get('/readyz')).status).toBe(200);
});

if (onPostgresServer) {
  test('the server outlives the loss of its connections, idle or in a transaction', async () => {
    const { owner, eventId } = await buildEvent(app);
    const other = new pg.Client(app.services.config.databaseUrl);
    await other.connect();
    await other.query(`BEGIN; SELECT FROM events WHERE id = '${eventId}' FOR UPDATE`);
    const edit = () => owner.tryCall('updateEvent', { id: eventId, input: { title: 'Autre' } }, 'id');
    const interrupted = edit();
    await eventually(async () => (await app.sql('SELECT FROM pg_locks WHERE NOT granted')).length > 0);
    await other.query(
      'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
    );
    await other.end();
    expect((await interrupted).code).toBe('INTERNAL_SERVER_ERROR');
    expect((await edit()).errors).toBeUndefined();
  });
}

test('a stop waits for a request whose client has hung up', async () => {
  const stopping = new TestApp();
  await stopping.start();
  const { owner, eventId } = await buildEvent(stopping);
  const failures = jest.spyOn(stopping.services.log, 'error');
  const headers = { 'content-type': 'application/json', ...(await owner.headers()) };
  let stopped;
  await holdingSql(/^COMMIT/, async (held) => {
    const client = request(`${stopping.url}/graphql`, { method: 'POST', headers });
    client.end(JSON.stringify({ query: `mutation { updateEvent(id: "${eventId}", input: {}) { id } }` }));
    await eventually(() => held.length > 0);
    await once(client.destroy(), 'error');
    const closing = jest.spyOn(stopping.services.jobQueue, 'close');
    stopped = stopping.server.stop();
    // A stop that does not wait reaches the database within a few turns of the event loop.
    for (let turn = 0; turn < 5; turn++) await get('/healthz');
    expect(closing).not.toHaveBeenCalled();
  });
  await stopped;
  expect(failures).not.toHaveBeenCalled();
});
