// One large query, beside PostGraphile and one hand-written SQL statement on the same tables.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { buildCastGame, EVENT_QUERY } from './cast-game.js';
import { median, printTable, ratios, spread, verdict } from './support/figures.js';
import { importPeer } from './support/peers.js';
import { openSite } from './support/site.js';

const ROUNDS = 5;
const ROUND_SECONDS = 5;
const CONNECTIONS = 10;

const POSTGRAPHILE_QUERY = `query ($id: UUID!) { event: eventById(id: $id) {
  id title eventDate
  registrations: registrationsByEventIdList(orderBy: QUEUE_POSITION_ASC) {
    id status user: userByUserId { id firstName lastName email }
  }
  characters: charactersByEventIdList(orderBy: POSITION_ASC) {
    id name description
    intrigues: intriguePartsByEventIdAndCharacterIdList { intrigue: intrigueByEventIdAndIntrigueId { id title } }
  }
} }`;

/** @typedef {{ url: string, method: string, headers: Record<string, string>, body: string }} Request */

/** Fails unless the answer is whole, and gives it: each timed one must then be the same. */
async function checkedAnswer(/** @type {Request} */ { url, ...request }) {
  const text = await (await fetch(url, request)).text();
  const { data, errors } = JSON.parse(text);
  assert.equal(errors, undefined);
  /** @type {{ registrations: { user: { email: string } }[], characters: { intrigues: unknown[] }[] }} */
  const { registrations, characters } = data.event;
  assert.equal(registrations.filter(({ user }) => user.email).length, 100);
  assert.equal(characters.filter(({ intrigues }) => intrigues.length === 3).length, 100);
  return text;
}

const { default: autocannon } = await importPeer('autocannon');

/** @type {(request: Request, duration: number) => Promise<number>} Answers per second. */
async function throughput(request, duration) {
  const { length } = await checkedAnswer(request);
  // A character that is split between two packets is read as several.
  const verifyBody = (/** @type {string} */ body) => body.length >= length && !body.includes('"errors"');
  const result = await autocannon({ ...request, duration, connections: CONNECTIONS, verifyBody });
  assert.equal(result.errors + result.non2xx + result.mismatches, 0);
  return result.requests.total / result.duration;
}

const site = await openSite();
/** @type {import('node:child_process').ChildProcess[]} */
const peers = [];

/** @type {(name: string) => Promise<string>} */
async function startPeer(name) {
  const env = { ...process.env, NODE_ENV: 'production' };
  const peer = fork(new URL('./peers/serve-peer.js', import.meta.url), [name, site.databaseUrl], { env });
  peers.push(peer);
  const [{ port }] = await once(peer, 'message');
  return `http://127.0.0.1:${port}`;
}

try {
  const variables = { id: await buildCastGame(site, 100) };
  // PostGraphile would give the same name to both ways of this key.
  await site.pool.query("COMMENT ON CONSTRAINT ledger_lines_reverses_id_fkey ON ledger_lines IS '@omit'");
  /** @type {(origin: string, query: string, headers?: Record<string, string>) => Request} */
  const post = (origin, query, headers = { 'content-type': 'application/json' }) => ({
    url: `${origin}/graphql`,
    method: 'POST',
    headers,
    body: JSON.stringify({ query, variables }),
  });
  const contenders = [
    post(site.installation.url, EVENT_QUERY, site.api.headers),
    post(await startPeer('postgraphile'), POSTGRAPHILE_QUERY),
    post(await startPeer('floor'), ''),
  ].map((request) => ({ request, rates: /** @type {number[]} */ ([]) }));

  for (const { request } of contenders) await throughput(request, ROUND_SECONDS);
  for (let round = 0; round < ROUNDS; round++)
    for (const { request, rates } of contenders) rates.push(await throughput(request, ROUND_SECONDS));

  const [ours = [], postgraphile = [], floor = []] = contenders.map(({ rates }) => rates);
  /** @type {(name: string, theirs: number[], least: number) => string[]} */
  const beside = (name, theirs, least) => [
    name,
    spread(theirs, 0),
    spread(ratios(ours, theirs)),
    verdict(median(ratios(ours, theirs)) >= least, `At least ${least.toFixed(2)}`),
  ];
  printTable(
    ['Server', 'Answers per second', 'Coulisses ÷ it', 'Target'],
    [
      ['Coulisses', spread(ours, 0), '', ''],
      beside('PostGraphile', postgraphile, 1),
      beside('One SQL statement', floor, 1 / 3),
    ],
  );
} finally {
  for (const peer of peers) peer.kill();
  await site.close();
}
