import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import { getIntrospectionQuery } from 'graphql';
import { keepRelease } from '../src/adapters/kept-releases.js';
import { assetRoute } from '../src/app/http/asset-route.js';
import { CLIENT_DIRECTORY } from '../src/kernel/paths.js';
import { buildEvent } from './harness/builders.js';
import { CREATE_CHARACTER, CREATE_INTRIGUE } from './harness/operations.js';
import { interceptingSql } from './harness/sql-spy.js';
import { scratchDirectory } from './harness/storage.js';
import { useApp } from './harness/test-app.js';

const app = useApp({ LOG_LEVEL: 'silent' });

const post = (body, type = 'application/json') =>
  fetch(`${app.url}/graphql`, { method: 'POST', headers: { 'content-type': type }, body });
const breakingSql = (work) =>
  interceptingSql((sql) => (sql.includes('pgboss') ? sql : 'SELECT secret_column'), work);

test('readiness follows the database, and health does not', async () => {
  const statuses = () =>
    Promise.all(['healthz', 'readyz'].map(async (path) => (await fetch(`${app.url}/${path}`)).status));
  expect(await statuses()).toEqual([200, 200]);
  expect(await breakingSql(statuses)).toEqual([200, 503]);
});

test('a page route gets the client, and a missing asset gets 404', async () => {
  const page = await fetch(`${app.url}/events/%E0%A4%A`);
  expect(await page.text()).toContain('lang="fr"');
  expect(page.headers.get('content-security-policy')).toContain("script-src 'self'");
  for (const path of ['assets/gone.js', 'assets/%E0%A4%A.js', 'gone.js'])
    expect((await fetch(`${app.url}/${path}`)).status).toBe(404);
});

test('a public page names its scripts, which come compressed and are kept for good', async () => {
  const page = await (await fetch(app.url)).text();
  const [, script] = /rel="modulepreload"[^>]* href="(.assets.home-page[^"]+)"/.exec(page);
  const source = readFileSync(join(CLIENT_DIRECTORY, script), 'utf8');
  for (const [accepted, encoding, suffix] of [
    ['gzip, br', 'br', '.br'],
    ['gzip', 'gzip', '.gz'],
    ['identity', null, ''],
  ]) {
    const answer = await fetch(app.url + script, { headers: { 'accept-encoding': accepted } });
    expect(answer.headers.get('content-encoding')).toBe(encoding);
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      'content-length': String(statSync(join(CLIENT_DIRECTORY, script + suffix)).size),
      'content-type': expect.stringContaining('javascript'),
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'Accept-Encoding',
    });
    expect(await answer.text()).toBe(source);
  }
});

test('a script that an upgrade removed under a running server still comes, from its kept release', async () => {
  const [client, dataDir] = [scratchDirectory(), scratchDirectory()];
  mkdirSync(join(client, 'assets'));
  for (const file of ['index.html', 'assets/a.js', 'assets/a.js.gz']) writeFileSync(join(client, file), file);
  await keepRelease(dataDir, client);
  const server = express().use(assetRoute(dataDir, client)).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    rmSync(join(client, 'assets'), { recursive: true });
    expect(await (await fetch(`http://127.0.0.1:${server.address().port}/a.js`)).text()).toBe('assets/a.js');
  } finally {
    server.close();
  }
});

test.each([
  ['dark', '<html class="dark" lang="fr">'],
  ['"><b', '<html lang="fr">'],
])('the page starts in the colour mode of the cookie: %s', async (mode, tag) => {
  const page = await fetch(app.url, { headers: { cookie: `color-mode=${mode}` } });
  expect(page.headers.get('vary')).toContain('Cookie');
  expect(await page.text()).toContain(tag);
});

test('an unexpected error is masked and carries a request id', async () => {
  const { errors } = await breakingSql(() => app.guest.attempt('{ events { total } }'));
  expect(errors).toMatchObject([
    {
      message: 'Une erreur inattendue s’est produite.',
      extensions: { code: 'INTERNAL_SERVER_ERROR', requestId: expect.stringMatching(/^[\da-f-]{36}$/) },
    },
  ]);
  expect(JSON.stringify(errors)).not.toContain('secret_column');
});

test('a failure while reading the viewer is a failure, not a visitor', async () => {
  const user = await app.user();
  const answer = await breakingSql(() => user.attempt('{ me { id } }'));
  expect(answer).toMatchObject({ status: 500, code: 'INTERNAL_SERVER_ERROR', data: undefined });
  expect(answer.message).not.toContain('secret_column');
});

test('that failure carries the id of its request', async () => {
  const headers = { 'content-type': 'application/json', ...(await (await app.user()).headers()) };
  const response = await breakingSql(() =>
    fetch(`${app.url}/graphql`, { method: 'POST', headers, body: '{"query":"{ me { id } }"}' }),
  );
  expect((await response.json()).errors[0].extensions.requestId).toBe(response.headers.get('x-request-id'));
});

test.each([
  ['malformed JSON', '{"query":', 400, 'JSON lisible'],
  ['an oversized body', JSON.stringify({ query: ' '.repeat(5_000_001) }), 413, 'limitée à 5'],
  [
    'an endless query',
    JSON.stringify({ query: `{ ${'__typename '.repeat(5_000)} }` }),
    400,
    'éléments de syntaxe',
  ],
  ['an unknown field', '{"query":"{ nope }"}', 400, 'Requête GraphQL invalide'],
  [
    'a bad date',
    '{"query":"mutation { createEvent(input: { title: \\"a\\", eventDate: \\"demain\\" }) { id } }"}',
    400,
    'invalide',
  ],
])('%s is refused in French', async (_name, body, status, text) => {
  const response = await post(body);
  expect([response.status, (await response.json()).errors[0].message]).toEqual([
    status,
    expect.stringContaining(text),
  ]);
});

test('a request that a foreign form could send is refused', async () => {
  expect((await post('{"query":"mutation { signOut }"}', 'text/plain')).status).toBe(400);
});

describe('query limits', () => {
  test('let introspection through', async () => {
    expect((await app.guest.run(getIntrospectionQuery())).queryType.name).toBe('Query');
  });

  test('bound depth and aliases, and name the limit', async () => {
    const deep = `{ event(id: "") { ${'characters { event { '.repeat(6)} id ${'} }'.repeat(6)} } }`;
    expect(await app.guest.attempt(deep)).toMatchObject({
      code: 'LIMIT_REACHED',
      message: expect.stringContaining('12 niveaux'),
    });
    const aliases = (count) =>
      `{ ${Array.from({ length: count }, (_, index) => `a${index}: me { id }`).join(' ')} }`;
    expect((await app.guest.attempt(aliases(30))).errors).toBeUndefined();
    expect(await app.guest.attempt(aliases(31))).toMatchObject({
      code: 'LIMIT_REACHED',
      message: expect.stringContaining('30 alias'),
    });
  });

  test('count a list by its real size', async () => {
    const { owner, eventId } = await buildEvent(app);
    const addCharacter = async () =>
      (await owner.run(CREATE_CHARACTER, { eventId, input: { name: 'Orme' } })).id;
    const cycle = `{ event(id: "${eventId}") { ${'characters { event { '.repeat(4)} characters { id } ${'} }'.repeat(4)} } }`;
    await owner.run(CREATE_INTRIGUE, {
      eventId,
      input: { title: 'La dette', characterIds: [await addCharacter()] },
    });
    expect((await owner.attempt(cycle)).errors).toBeUndefined();

    for (let count = 0; count < 30; count++) await addCharacter();
    expect(await owner.attempt(cycle)).toMatchObject({ data: null, code: 'LIMIT_REACHED' });
  });

  test('count a text by its length, and say when the mutation went through all the same', async () => {
    const { owner, eventId } = await buildEvent(app);
    const input = { name: 'Orme', description: 'x'.repeat(100_000) };
    for (let count = 0; count < 20; count++) await owner.run(CREATE_CHARACTER, { eventId, input });
    const { errors } = await owner.attempt(
      `mutation { updateEvent(id: "${eventId}", input: {}) { characters { event { characters { description } } } } }`,
    );
    expect(errors).toMatchObject([{ extensions: { code: 'LIMIT_REACHED', wasApplied: true } }]);
  });
});

test('an open tab still gets the scripts of the last three releases, however often each was started', async () => {
  for (const name of ['a', 'b', 'c', 'd', 'd', 'd']) {
    const client = scratchDirectory();
    mkdirSync(join(client, 'assets'));
    writeFileSync(join(client, 'index.html'), name);
    writeFileSync(join(client, 'assets', `${name}.js`), name);
    await Promise.all([1, 2].map(() => keepRelease(app.services.config.dataDir, client)));
  }
  const answers = await Promise.all(
    ['a', 'b', 'c', 'd', 'e'].map((name) => fetch(`${app.url}/assets/${name}.js`)),
  );
  expect(answers.map(({ status }) => status)).toEqual([404, 200, 200, 200, 404]);
  expect(await answers[1].text()).toBe('b');
});
