import fc from 'fast-check';
import iconv from 'iconv-lite';
import { readGrid } from '../../src/adapters/spreadsheet/read-grid.js';
import { readCharacters } from '../../src/modules/transfer/characters/read-characters.js';
import { guessMapping, readPeople, standaloneProblem } from '../../src/modules/transfer/index.js';
import { buildEvent } from '../harness/builders.js';
import { useApp } from '../harness/test-app.js';
import { uploadImport } from '../harness/transfer.js';
import { workbook } from '../harness/workbook.js';
import { damaged, expectFrench, fuzz, resultOrRefusal, textOf } from './fuzz.js';

const app = useApp();

const TITLES = [
  ...['Prénom', 'Nom', 'Nom complet', 'E-mail', 'Téléphone', 'Date de naissance', 'Tarif', 'Prix', 'Payé'],
  ...[
    'Statut',
    'Remise',
    'Billet',
    'Personnage',
    'Secrets',
    'Joueur',
    'Choix 1',
    'Choix 2',
    'constructor',
    '',
  ],
];
const PIECES = [
  ...'";,\t\n\r -.€=0😀',
  ...[
    'Maud',
    'PERRIN',
    'maud@example.org',
    '06 12 34 56 78',
    '31/02/2001',
    '01/02/03',
    '0000-00-00',
    '12,50',
  ],
  ...['1e400', '99999999999', 'oui', 'Annulé', '__proto__', 'sep=', '_x0000_', '_xD800_', 'é'.repeat(199)],
];

const cell = fc.oneof(
  { weight: 8, arbitrary: textOf(PIECES, 2) },
  { weight: 1, arbitrary: fc.oneof(fc.double(), fc.integer(), fc.boolean(), fc.date()) },
);
const titles = fc.tuple(fc.constantFrom(['Prénom', 'Nom'], ['Joueur'], []), fc.shuffledSubarray(TITLES));
const tables = fc
  .tuple(titles, fc.array(fc.array(cell, { maxLength: 12 }), { maxLength: 6 }))
  .map(([header, rows]) => [header.flat(), ...rows]);

const quote = (value) => `"${String(value).replaceAll('"', '""')}"`;
const delimited = fc
  .tuple(
    tables,
    fc.constantFrom(';', ',', '\t', '|'),
    fc.constantFrom(quote, String),
    fc.constantFrom('utf-8', 'utf-16', 'utf-16be', 'windows-1252', 'macintosh'),
  )
  .map(([rows, separator, write, encoding]) =>
    iconv.encode(rows.map((row) => row.map(write).join(separator)).join('\r\n'), encoding),
  );
const sound = fc.oneof(
  delimited,
  tables.map((rows) => workbook({ Inscrits: rows })),
);
const files = fc.oneof(
  sound,
  damaged(sound),
  textOf(PIECES, 30).map((text) => Buffer.from(text)),
  textOf(PIECES, 8).map((text) => Buffer.from(`sep=${text}`)),
);

test('any file is read or refused, as people, characters or wishes', async () => {
  let read = 0;
  await fuzz(300, files, async (bytes) => {
    const grid = await resultOrRefusal(() => readGrid(bytes));
    if (!grid) return;
    const people = await resultOrRefusal(() => readPeople(grid, guessMapping(grid), {}, '2027-03-10'));
    read += people?.entries.length ?? 0;
    await resultOrRefusal(() => readCharacters(grid));
    await resultOrRefusal(() => standaloneProblem(grid));
  });
  expect(read).toBeGreaterThan(0);
});

test('the database takes whatever the preview accepted', async () => {
  let created = 0;
  await fuzz(15, sound, async (bytes) => {
    const { owner, eventId } = await buildEvent(app);
    const { id: fileId, errors } = await uploadImport(app, owner, eventId, bytes);
    if (errors) return expectFrench(errors[0].message);
    const preview = await owner.tryCall('importPreview', { eventId, fileId }, 'fingerprint');
    if (preview.errors) return expectFrench(preview.message);
    const applied = await owner.tryCall(
      'applyImport',
      { eventId, fileId, ...preview.data.importPreview },
      'created',
    );
    if (applied.errors) return expectFrench(applied.message);
    created += applied.data.applyImport.created;
  });
  expect(created).toBeGreaterThan(0);
});
