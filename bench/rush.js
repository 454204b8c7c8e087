// The opening of registrations, beside the bare locking transaction on the same tables.
import assert from 'node:assert/strict';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from './support/api.js';
import { atOnce } from './support/at-once.js';
import { median, printTable, ratios, spread, verdict } from './support/figures.js';
import { addPlayers, openSite } from './support/site.js';

const ROUNDS = 5;
const PLAYERS = 1_000;
const SEATS = 150;
const CONNECTIONS = 50;
const REGISTER = 'mutation ($eventId: ID!) { register(eventId: $eventId) { id status } }';

/** @typedef {{ id: string, headers: Record<string, string> }} Player */
/** @typedef {(eventId: string, player: Player) => Promise<string>} Register Gives the status. */

const site = await openSite();
// Not `fetch`, which would take a large share of the machine.
const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });

/** @type {Register} */
async function throughApi(eventId, { headers }) {
  const response = await new Promise((resolve, reject) => {
    request(`${site.installation.url}/graphql`, { method: 'POST', agent, headers }, resolve)
      .on('error', reject)
      .end(JSON.stringify({ query: REGISTER, variables: { eventId } }));
  });
  const { data, errors } = /** @type {any} */ (await json(response));
  assert.equal(errors, undefined);
  return data.register.status;
}

/** @type {Register} */
async function throughPg(eventId, { id }) {
  const client = await site.pool.connect();
  try {
    await client.query('BEGIN');
    const { rows } = await client.query(
      'SELECT held_seats < max_participants AS "hasRoom" FROM events WHERE id = $1 FOR NO KEY UPDATE',
      [eventId],
    );
    const status = rows[0].hasRoom ? 'CONFIRMED' : 'WAITING_LIST';
    await client.query(
      `INSERT INTO registrations (id, event_id, user_id, tier_id, status, queue_position, price_cents, created_at)
       VALUES (gen_random_uuid(), $1, $2, (SELECT id FROM tiers WHERE event_id = $1), $3,
         (SELECT coalesce(max(queue_position), 0) + 1 FROM registrations WHERE event_id = $1), 0, now())`,
      [eventId, id, status],
    );
    await client.query('COMMIT');
    return status;
  } finally {
    client.release();
  }
}

/** The mails of one round must not slow the next. */
async function waitForMails() {
  while ((await site.pool.query("SELECT FROM mails WHERE status = 'QUEUED' LIMIT 1")).rowCount)
    await sleep(200);
}

/** @type {(register: Register, players: Player[]) => Promise<number>} Seconds until the last answer. */
async function rush(register, players) {
  const { id } = await site.api(
    `mutation { createEvent(input: { title: "La Ruée", maxParticipants: ${SEATS} }) { id } }`,
    {},
  );
  const start = performance.now();
  const answers = await atOnce(CONNECTIONS, players, (player) => register(id, player));
  const taken = (performance.now() - start) / 1000;
  const { rows } = await site.pool.query('SELECT status FROM registrations WHERE event_id = $1', [id]);
  for (const statuses of [answers, rows.map(({ status }) => status)])
    assert.deepEqual(
      ['CONFIRMED', 'WAITING_LIST'].map((counted) => statuses.filter((status) => status === counted).length),
      [SEATS, PLAYERS - SEATS],
    );
  await waitForMails();
  return taken;
}

try {
  const players = await atOnce(4, await addPlayers(site, PLAYERS), async (account) => ({
    id: account.id,
    headers: (await connect(site.installation.url, account)).headers,
  }));
  // No warm-up: a real opening has none, and the slowest round is the one that is judged.
  const [ours, bare] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await rush(throughApi, players));
    bare.push(await rush(throughPg, players));
  }
  const share = ratios(bare, ours);
  printTable(
    ['Rush', 'Figure', 'Target'],
    [
      ['Coulisses, seconds', spread(ours), verdict(Math.max(...ours) <= 10, 'Each round within 10 s')],
      ['The bare transaction, seconds', spread(bare), ''],
      ['Share of its rate', spread(share), verdict(median(share) >= 1 / 3, 'At least 0.33')],
    ],
  );
} finally {
  agent.destroy();
  await site.close();
}
