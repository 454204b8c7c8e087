import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

/** @typedef {import('../../bench/support/site.js').Site} Site */

export const SETTINGS = { NODE_OPTIONS: '--max-old-space-size=256', METRICS_TOKEN: randomUUID() };
/** Of the server's processor time, which a busy machine does not stretch. */
const MOST_SECONDS = { accepts: 30, refuses: 5 };
const HANG_MS = 180_000;

/** @type {(site: Site) => Promise<number>} */
async function processorSeconds({ installation }) {
  const headers = { authorization: `Bearer ${SETTINGS.METRICS_TOKEN}` };
  const metrics = await (await fetch(`${installation.url}/metrics`, { headers })).text();
  return Number(/^process_cpu_seconds_total (.+)/m.exec(metrics)?.[1]);
}

/** @type {(site: Site, verb: 'accepts' | 'refuses', name: string, work: () => Promise<any>) => Promise<any>} */
async function attempt(site, verb, name, work) {
  const before = await processorSeconds(site);
  const hang = sleep(HANG_MS, null, { ref: false }).then(() => assert.fail('No answer'));
  const result = await Promise.race([work(), hang]).catch((cause) => {
    throw new Error(`${verb} ${name}`, { cause });
  });
  const seconds = (await processorSeconds(site)) - before;
  console.log(`${seconds.toFixed(2)} s`.padStart(8), verb, name);
  assert.ok(seconds <= MOST_SECONDS[verb], `More than ${MOST_SECONDS[verb]} s`);
  return result;
}

/** @type {(site: Site, name: string, work: () => Promise<any>) => Promise<any>} */
export const accepted = (site, name, work) => attempt(site, 'accepts', name, work);

/** @type {(site: Site, name: string, work: () => Promise<unknown>, naming: RegExp) => Promise<void>} */
export const refused = (site, name, work, naming) =>
  attempt(site, 'refuses', name, () => assert.rejects(work, naming));

/** @type {(api: import('../../bench/support/api.js').Api, title?: string) => Promise<string>} */
export async function createEvent(api, title = 'Aux limites') {
  const input = { title, eventDate: new Date(Date.now() + 90 * 86_400_000) };
  return (await api('mutation ($input: CreateEventInput!) { createEvent(input: $input) { id } }', { input }))
    .id;
}

/** @type {(api: import('../../bench/support/api.js').Api, type: string, eventId: string, input: object) => Promise<{ id: string }>} */
export const create = (api, type, eventId, input) =>
  api(
    `mutation ($eventId: ID!, $input: Create${type}Input!) { create${type}(eventId: $eventId, input: $input) { id } }`,
    { eventId, input },
  );
