import { accepted, create, createEvent, refused } from './attempt.js';

/** @param {import('../../bench/support/site.js').Site} site */
export async function tryRequests(site) {
  const { api } = site;
  const eventId = await accepted(site, 'a title of 200 characters', () => createEvent(api, 'é'.repeat(200)));
  await refused(site, 'a title of 201', () => createEvent(api, 'é'.repeat(201)), /200 caractères/);

  /** @type {(length: number) => Promise<unknown>} */
  const write = (length) =>
    create(api, 'Character', eventId, { name: 'Orme', background: 'é'.repeat(length) });
  await accepted(site, 'a text of 100,000 characters', () => write(100_000));
  await refused(site, 'a text of 100,001', () => write(100_001), /100\s000 caractères/);

  /** @type {(selection: string) => Promise<unknown>} */
  const nest = (selection) =>
    api(
      `{ event(id: "${eventId}") { ${'characters { event { '.repeat(5)} ${selection} ${'} }'.repeat(5)} } }`,
      {},
    );
  await accepted(site, '12 levels', () => nest('id'));
  await refused(site, '13 levels', () => nest('characters { id }'), /12 niveaux/);

  /** @type {(length: number) => Promise<unknown>} */
  const alias = (length) =>
    api(`{ ${Array.from({ length }, (_, rank) => `a${rank}: me { id }`).join(' ')} }`, {});
  await accepted(site, '30 aliases', () => alias(30));
  await refused(site, '31 aliases', () => alias(31), /30 alias/);

  /** @type {(bytes: number) => Promise<unknown>} */
  const weigh = (bytes) => {
    const envelope = JSON.stringify({ query: '', variables: {} }).length;
    return api('{ me { id } }'.padEnd(bytes - envelope), {});
  };
  await accepted(site, 'a request of 5 MB', () => weigh(5_000_000));
  await refused(site, 'one more byte', () => weigh(5_000_001), /5\sMo/);

  /** @type {(count: number) => Promise<unknown>} */
  const repeat = (count) => {
    // 23 tokens stand around the list.
    const ids = '"" '.repeat(count - 23);
    return api(`{ __typename participantsFile(eventId: "", ids: [${ids}]) @skip(if: true) { base64 } }`, {});
  };
  await accepted(site, '5,000 tokens', () => repeat(5_000));
  await refused(site, '5,001 tokens', () => repeat(5_001), /5\s000 éléments/);
}
