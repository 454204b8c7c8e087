import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { pack } from '../../src/modules/transfer/archive/container.js';
import { put } from '../harness/archive.js';
import { useApp } from '../harness/test-app.js';
import { damaged, expectFrench, fuzz } from './fuzz.js';

const app = useApp();

const ARCHIVE = readFileSync('server/test/fixtures/format-4.zip');
const ENTRIES = Object.entries(unzipSync(ARCHIVE))
  .filter(([path]) => path !== 'manifest.json')
  .map(([path, bytes]) => [path, Buffer.from(bytes)]);
const CONTENT = new Map(ENTRIES).get('event.json').toString();

/** Each place in the content, as its holder and its key. */
const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(typeof value === 'object' && value ? placesIn(value) : []),
  ]);

const ODD_VALUES = [
  ...[undefined, null, true, 0, -1, 1.5, 2 ** 31, 1e308, [], {}, [null]],
  ...[
    '',
    '\0',
    '\ud800',
    '0000-01-01T00:00:00.000Z',
    '+275760-09-13T00:00:00.000Z',
    '24:61',
    'x'.repeat(201),
  ],
];
const index = fc.noBias(fc.nat());
const ofKind = (values, model, at) => {
  const alike = values.filter((value) => typeof value === typeof model && value?.length === model?.length);
  return structuredClone(alike[at % alike.length]);
};
/** Each gives the new value of a place. The last three keep its type, and so get past the first checks. */
const changes = fc.oneof(
  fc.constantFrom(...ODD_VALUES).map((odd) => () => odd),
  fc.constantFrom(...ODD_VALUES).map((odd) => (value) => (typeof odd === typeof value ? odd : null)),
  index.map((at) => (value, all) => ofKind(all, value, at)),
  fc.constant((value) => (Array.isArray(value) ? [...value, ...value] : value)),
);

function edited(edits) {
  const content = JSON.parse(CONTENT);
  const places = placesIn(content);
  const values = places.map(([holder, key]) => holder[key]);
  for (const [at, change] of edits) {
    const [holder, key] = places[at % places.length];
    holder[key] = change(holder[key], values);
  }
  return Buffer.from(JSON.stringify(content));
}

/** With true checksums, or nothing would be read further. */
const sealed = (path, bytes) => pack(app.context(), new Map([...ENTRIES, [path, bytes]]));

async function importOrRefuse(bytes) {
  const user = await app.user({ role: 'ORGANIZER' });
  const response = await put(app, user, '/uploads/archive', bytes);
  if (response.status !== 200) expectFrench(response.message);
  return response.status;
}

test('a damaged archive is imported or refused', () =>
  fuzz(20, damaged(fc.constant(ARCHIVE)), async (bytes) => void (await importOrRefuse(bytes))));

test('so is one with a damaged entry', () =>
  fuzz(
    10,
    fc
      .constantFrom(...ENTRIES)
      .chain(([path, bytes]) => fc.tuple(fc.constant(path), damaged(fc.constant(bytes)))),
    async ([path, bytes]) => void (await importOrRefuse(await sealed(path, bytes))),
  ));

test('so is one whose content was edited', async () => {
  const statuses = new Set();
  await fuzz(30, fc.array(fc.tuple(index, changes), { minLength: 1, maxLength: 2 }), async (edits) => {
    statuses.add(await importOrRefuse(await sealed('event.json', edited(edits))));
  });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 422]));
});
