import assert from 'node:assert/strict';
import { connect } from '../../bench/support/api.js';
import { addPlayers } from '../../bench/support/site.js';
import { accepted, create, createEvent, refused } from './attempt.js';

/** @typedef {import('../../bench/support/site.js').Site} Site */

/** @type {(site: Site, eventId: string) => Promise<void>} */
async function tryRegistrations(site, eventId) {
  const players = await addPlayers(site, 5_001);
  await site.pool.query(
    `INSERT INTO registrations (id, event_id, user_id, tier_id, status, queue_position, price_cents, created_at)
     SELECT gen_random_uuid(), $1, user_id, (SELECT id FROM tiers WHERE event_id = $1), 'CONFIRMED', n, 0, now()
     FROM unnest($2::uuid[]) WITH ORDINALITY AS player (user_id, n)`,
    [eventId, players.slice(2).map(({ id }) => id)],
  );
  /** @type {(rank: 0 | 1) => Promise<unknown>} */
  const register = async (rank) => {
    const api = await connect(site.installation.url, players[rank] ?? assert.fail());
    return api(`mutation { register(eventId: "${eventId}") { id } }`, {});
  };
  await accepted(site, 'the 5,000th registration', () => register(0));
  await refused(site, 'the 5,001st', () => register(1), /5\s000 inscriptions/);
}

/** @type {(site: Site, eventId: string, type: string, input: object, limit: number, naming: RegExp) => Promise<void>} */
async function tryItems(site, eventId, type, input, limit, naming) {
  const { api, pool } = site;
  const { id } = await create(api, type, eventId, input);
  const table = `${type.toLowerCase()}s`;
  await pool.query(
    `INSERT INTO ${table} SELECT copy.* FROM ${table} model, generate_series(1, $2) n,
       jsonb_populate_record(model, jsonb_build_object('id', md5(model.id::text || n), 'position', model.position + n)) copy
     WHERE model.id = $1`,
    [id, limit - 2],
  );
  await accepted(site, `the last of ${limit.toLocaleString('en')} ${table}`, () =>
    create(api, type, eventId, input),
  );
  await refused(site, 'one more', () => create(api, type, eventId, input), naming);
}

/** @type {(site: Site, eventId: string) => Promise<void>} */
async function tryCost(site, eventId) {
  const { api, pool } = site;
  // Each of the 2,000 characters costs its two fields, and 148 for its text.
  await pool.query("UPDATE characters SET background = repeat('é', 14800) WHERE event_id = $1", [eventId]);
  const read = () => api(`{ event(id: "${eventId}") { characters { id background } } }`, {});
  const { characters } = await accepted(site, 'an answer of 300,000 fields', () => read());
  assert.equal(characters.at(-1).background.length, 14_800);
  await pool.query("UPDATE characters SET background = repeat('é', 14900) WHERE id = $1", [characters[0].id]);
  await refused(site, 'one more field', () => read(), /300\s000 champs/);
  const cycle = `{ event(id: "${eventId}") { ${'characters { event { '.repeat(5)} id ${'} }'.repeat(5)} } }`;
  await refused(site, 'a cycle through 2,000 characters', () => api(cycle, {}), /300\s000 champs/);
}

/** @param {Site} site */
export async function tryEventSizes(site) {
  const eventId = await createEvent(site.api);
  await tryRegistrations(site, eventId);
  await tryItems(site, eventId, 'Character', { name: 'Orme' }, 2_000, /2\s000 personnages/);
  await tryItems(site, eventId, 'Intrigue', { title: 'La dette' }, 5_000, /5\s000 intrigues/);
  await site.pool.query('ANALYZE');
  const lists = 'registrations { status user { displayName } } characters { name } intrigues { title }';
  const game = await accepted(site, 'the whole event in one query', () =>
    site.api(`{ event(id: "${eventId}") { ${lists} } }`, {}),
  );
  assert.deepEqual(
    Object.values(game).map(({ length }) => length),
    [5_000, 2_000, 5_000],
  );
  await tryCost(site, eventId);
}
