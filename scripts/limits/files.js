import assert from 'node:assert/strict';
import { accepted, create, createEvent, refused } from './attempt.js';

/** @type {(bytes: number) => string} */
const pdf = (bytes) => '%PDF-1.4\n'.padEnd(bytes - 7, '%') + '\n%%EOF\n';

/** @type {(rows: number, people: number) => string} With the header. Each row is nearly 500 bytes. */
const sheet = (rows, people) =>
  Array.from({ length: rows - 1 }, (_, rank) => rank % people)
    .map((rank) => `Camille;Perrin ${rank};camille${rank}@example.org;${'mot '.repeat(110)}`)
    .toSpliced(0, 0, 'Prénom;Nom;E-mail;Remarque')
    .join('\n');

/** @param {import('../../bench/support/site.js').Site} site */
export async function tryFiles(site) {
  const { api } = site;
  const eventId = await createEvent(api);
  const { id } = await create(api, 'Character', eventId, { name: 'Orme' });
  const attachment = `characters/${id}/attachment?name=lettre.pdf`;
  await accepted(site, 'an upload of 10 MB', () => api.upload(attachment, pdf(10_000_000)));
  await refused(site, 'one more byte', () => api.upload(attachment, pdf(10_000_001)), /10\sMo/);

  const path = `events/${eventId}/import?name=inscrits.csv`;
  /** @type {(people: number) => Promise<{ fileId: string, fingerprint: string, refusal: string | null }>} */
  const preview = async (people) => {
    const { id: fileId } = await api.upload(path, sheet(20_000, people));
    const query = `{ importPreview(eventId: "${eventId}", fileId: "${fileId}") { fingerprint refusal } }`;
    return { fileId, ...(await api(query, {})) };
  };
  await refused(
    site,
    'a spreadsheet of 20,001 rows',
    () => api.upload(path, sheet(20_001, 5_000)),
    /20\s000 lignes/,
  );
  const crowded = await accepted(site, '20,000 rows of different people, to preview', () => preview(20_000));
  assert.match(crowded.refusal, /5\s000 inscriptions/);
  const { fileId, fingerprint } = await accepted(site, '20,000 rows of 5,000 people, to preview', () =>
    preview(5_000),
  );
  const apply = `mutation { applyImport(eventId: "${eventId}", fileId: "${fileId}", fingerprint: "${fingerprint}") { created } }`;
  assert.equal((await accepted(site, 'the same, to import', () => api(apply, {}))).created, 5_000);
}
