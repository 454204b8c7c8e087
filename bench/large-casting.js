import { seeded } from './support/random.js';

/** @typedef {import('./support/api.js').Api} Api */
/** @typedef {{ api: Api, eventId: string, size: number }} Casting */

const WISHES = 10;

/** @type {<Item>(length: number, make: (index: number) => Item) => Item[]} */
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
/** @type {(index: number) => string} */
const player = (index) => `Camille N${index}`;
/** @type {(index: number) => string} */
const character = (index) => `Rôle ${index}`;
/** @type {(rows: string[][]) => string} */
const csv = (rows) => rows.map((cells) => cells.join(';')).join('\n');
/** @type {(rows: string[][]) => { name: string, base64: string }} */
const fileOf = (rows) => ({ name: 'bench.csv', base64: Buffer.from(csv(rows)).toString('base64') });

/**
 * An event with `size` confirmed players and as many characters, both imported.
 * @type {(api: Api, size: number) => Promise<Casting>}
 */
export async function buildCasting(api, size) {
  const { id: eventId } = await api(
    'mutation { createEvent(input: { title: "La Grande Cour" }) { id } }',
    {},
  );
  const { id: fileId } = await api.upload(
    `events/${eventId}/import?name=bench.csv`,
    csv([
      ['Prénom', 'Nom', 'E-mail', 'Statut'],
      ...times(size, (n) => [...player(n).split(' '), `n${n}@example.org`, 'Confirmé']),
    ]),
  );
  const target = `eventId: "${eventId}", fileId: "${fileId}"`;
  const { fingerprint } = await api(`{ importPreview(${target}) { fingerprint } }`, {});
  await api(`mutation { applyImport(${target}, fingerprint: "${fingerprint}") { created } }`, {});
  await api(`mutation ($file: FileInput!) { importCharacters(eventId: "${eventId}", file: $file) { id } }`, {
    file: fileOf([['Nom', 'Description'], ...times(size, (n) => [character(n), 'À la cour.'])]),
  });
  return { api, eventId, size };
}

/** @type {(casting: Casting, count: number) => Promise<void>} Between distinct pairs, drawn evenly. */
export async function addRelationships({ api, eventId, size }, count) {
  const random = seeded(2);
  const { characters } = await api(`{ event(id: "${eventId}") { characters { id } } }`, {});
  for (const tied = new Set(); tied.size < count;) {
    const [a, b] = [random(size), random(size)];
    if (a >= b || tied.has(a * size + b)) continue;
    tied.add(a * size + b);
    await api(
      `mutation ($input: CreateRelationshipInput!) { createRelationship(eventId: "${eventId}", input: $input) { id } }`,
      { input: { characterAId: characters[a].id, characterBId: characters[b].id } },
    );
  }
}

/**
 * With `isUneven`, a tenth of the characters draws nearly half of the wishes.
 * @type {(casting: Casting, isUneven: boolean) => string[][]}
 */
function drawChoices({ size }, isUneven) {
  const random = seeded(3);
  const draw = () => Math.floor(size * (random(1e6) / 1e6) ** (isUneven ? 3 : 1));
  return times(size, () => {
    const choices = new Set();
    while (choices.size < WISHES) choices.add(character(draw()));
    return [...choices];
  });
}

/** @type {(casting: Casting, rows: string[][]) => Promise<unknown>} */
const importWishes = ({ api, eventId }, rows) =>
  api(`mutation ($file: FileInput!) { importWishes(eventId: "${eventId}", file: $file) }`, {
    file: fileOf(rows),
  });

/** @type {(casting: Casting, isUneven: boolean) => Promise<unknown>} */
export const giveChoices = (casting, isUneven) =>
  importWishes(casting, [
    ['Joueur', ...times(WISHES, (n) => `Choix ${n + 1}`)],
    ...drawChoices(casting, isUneven).map((choices, n) => [player(n), ...choices]),
  ]);

/**
 * Few pairs drawn at random would clash. These are players whom the last proposal put in a relationship.
 * @type {(casting: Casting, count: number) => Promise<void>}
 */
export async function avoidPairs(casting, count) {
  const { api, eventId } = casting;
  const [{ id }] = (await api(`{ casting(eventId: "${eventId}") { proposals { id } } }`, {})).proposals;
  const { result } = await api(
    `{ castProposal(id: "${id}") { result { places { player { name } character { id } } } } }`,
    {},
  );
  const { relationships } = await api(
    `{ event(id: "${eventId}") { relationships { characterA { id } characterB { id } } } }`,
    {},
  );
  const holders = new Map();
  for (const place of result.places) holders.set(place.character.id, place.player.name);
  const avoided = new Map();
  for (const { characterA, characterB } of relationships)
    if (avoided.size < count) avoided.set(holders.get(characterA.id), holders.get(characterB.id));
  await importWishes(casting, [['Joueur', 'Éviter'], ...avoided]);
}
