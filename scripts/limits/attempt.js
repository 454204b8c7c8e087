import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

export const HEAP_MB = 256;
const ACCEPT_WITHIN_MS = 60_000;
const REFUSE_WITHIN_MS = 10_000;

/** @type {(name: string, ms: number, work: Promise<any>) => Promise<any>} */
async function within(name, ms, work) {
  const startedAt = performance.now();
  const late = sleep(ms, null, { ref: false }).then(() => assert.fail(`No answer within ${ms} ms`));
  const result = await Promise.race([work, late]).catch((cause) => {
    throw new Error(name, { cause });
  });
  console.log(`${Math.round(performance.now() - startedAt)} ms`.padStart(9), name);
  return result;
}

/** @type {(name: string, work: Promise<any>) => Promise<any>} */
export const accepted = (name, work) => within(`accepts ${name}`, ACCEPT_WITHIN_MS, work);

/** @type {(name: string, work: Promise<unknown>, naming: RegExp) => Promise<void>} */
export const refused = (name, work, naming) =>
  within(`refuses ${name}`, REFUSE_WITHIN_MS, assert.rejects(work, naming));

/** @type {(api: import('../../bench/support/api.js').Api, title?: string) => Promise<string>} */
export async function createEvent(api, title = 'Aux limites') {
  const input = { title, eventDate: new Date(Date.now() + 90 * 86_400_000) };
  return (await api('mutation ($input: CreateEventInput!) { createEvent(input: $input) { id } }', { input })).id;
}

/** @type {(api: import('../../bench/support/api.js').Api, type: string, eventId: string, input: object) => Promise<{ id: string }>} */
export const create = (api, type, eventId, input) =>
  api(
    `mutation ($eventId: ID!, $input: Create${type}Input!) { create${type}(eventId: $eventId, input: $input) { id } }`,
    { eventId, input },
  );
