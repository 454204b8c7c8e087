import assert from 'node:assert/strict';
import { unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import writeXlsxFile from 'write-excel-file/node';
import { EVENT_QUERY } from './cast-game.js';
import { clientOperation } from './support/client-operations.js';

/**
 * @typedef {object} Work
 * @property {string} name
 * @property {number} rounds
 * @property {() => Promise<() => Promise<() => unknown>>} prepare Gives the part that is timed, which gives its check.
 */

/** What a ticket shop exports. */
const ticketRows = (/** @type {number} */ size) => [
  [
    'Numéro de billet',
    'Prénom',
    'Nom',
    'E-mail',
    'Téléphone',
    'Date de naissance',
    'Tarif',
    'Montant payé',
    'Statut',
  ],
  ...Array.from({ length: size }, (_, rank) => [
    `B${rank}`,
    'Camille',
    `Numéro ${rank}`,
    `camille${rank}@example.org`,
    `06${String(rank).padStart(8, '0')}`,
    `${13 + (rank % 15)}/03/1990`,
    rank % 5 === 0 ? 'PNJ' : 'Joueur',
    rank % 5 === 0 ? '20,00' : '65,00',
    'Validé',
  ]),
];

/**
 * The heavy things that the team of a game of `size` players asks for.
 * @param {import('./support/site.js').Site} site
 * @param {string} gameId
 * @param {number} size
 * @returns {Promise<Work[]>}
 */
export async function worksOf(site, gameId, size) {
  const { api, installation } = site;
  const rows = ticketRows(size);
  const files = {
    CSV: rows.map((cells) => cells.join(';')).join('\r\n'),
    XLSX: new Uint8Array(await writeXlsxFile(rows).toBuffer()),
  };
  let importedId = '';

  /** @type {(format: keyof typeof files) => Work} */
  const importing = (format) => ({
    name: `Import, ${format}`,
    rounds: 3,
    async prepare() {
      const { id: eventId } = await api(
        'mutation ($input: CreateEventInput!) { createEvent(input: $input) { id } }',
        { input: { title: 'La Billetterie', eventDate: new Date(Date.now() + 90 * 86_400_000) } },
      );
      importedId = eventId;
      return async () => {
        const { id: fileId } = await api.upload(`events/${eventId}/import`, files[format]);
        const variables = { eventId, fileId, settings: {} };
        const body = JSON.stringify({ query: clientOperation('ImportPreview'), variables });
        const { data, errors } = JSON.parse((await read('graphql', { method: 'POST', body })).toString());
        assert.equal(errors, undefined);
        const { fingerprint } = data.importPreview;
        await api(clientOperation('ApplyImport'), { ...variables, fingerprint, invite: false });
        return async () => {
          const { rows: found } = await site.pool.query(
            `SELECT current_participants AS seated,
               (SELECT sum(amount_cents)::int FROM ledger_lines WHERE event_id = $1 AND kind = 'PAYMENT') AS paid
             FROM events WHERE id = $1`,
            [eventId],
          );
          assert.deepEqual(found, [{ seated: size, paid: (size / 5) * (20_00 + 4 * 65_00) }]);
        };
      };
    },
  });

  /** @type {(format: keyof typeof files) => Work} Of the last import, which has profiles and payments. */
  const exporting = (format) => ({
    name: `Export, ${format}`,
    rounds: 3,
    prepare: async () => async () => {
      const { base64 } = await api(clientOperation('ParticipantsFile'), {
        eventId: importedId,
        list: 'ALL',
        format,
      });
      return async () => {
        const bytes = Buffer.from(base64, 'base64');
        const text = format === 'CSV' ? bytes.toString() : (await readSheet(bytes)).join('\n');
        assert.equal(new Set(text.match(/camille\d+@/g)).size, size);
      };
    },
  });

  /** @type {(path: string, request?: RequestInit) => Promise<Buffer>} */
  async function read(path, request) {
    const response = await fetch(`${installation.url}/${path}`, { ...request, headers: api.headers });
    assert.equal(response.status, 200);
    return Buffer.from(await response.arrayBuffer());
  }

  /** @type {(extension: string, pdfsOf: (bytes: Buffer) => Uint8Array[]) => Work} */
  const printing = (extension, pdfsOf) => ({
    name: `Sheets, ${extension.toUpperCase()}`,
    rounds: 1,
    prepare: async () => async () => {
      const bytes = await read(`downloads/events/${gameId}/sheets.${extension}`);
      return () => {
        const pdfs = pdfsOf(bytes).map((pdf) => Buffer.from(pdf).toString('latin1'));
        assert.ok(pdfs.every((pdf) => pdf.trimEnd().endsWith('%%EOF')));
        // A sheet's name is the title of its file, or a bookmark.
        assert.equal(new Set(pdfs.flatMap((pdf) => pdf.match(/\(Personnage \d+\)/g) ?? [])).size, size);
      };
    },
  });

  return [
    {
      name: 'Event query',
      rounds: 9,
      prepare: async () => async () => {
        const body = JSON.stringify({ query: EVENT_QUERY, variables: { id: gameId } });
        const answer = await read('graphql', { method: 'POST', body });
        return () => {
          /** @type {{ registrations: { user: { email: string } }[], characters: { intrigues: unknown[] }[] }} */
          const { registrations, characters } = JSON.parse(answer.toString()).data.event;
          assert.equal(registrations.filter(({ user }) => user.email).length, size);
          assert.equal(characters.filter(({ intrigues }) => intrigues.length === 3).length, size);
        };
      },
    },
    importing('CSV'),
    importing('XLSX'),
    exporting('CSV'),
    exporting('XLSX'),
    printing('pdf', (bytes) => [bytes]),
    printing('zip', (bytes) => Object.values(unzipSync(bytes))),
  ];
}
