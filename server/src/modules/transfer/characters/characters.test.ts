import { buildEvent, plain } from '../../../../test/harness/builders.js';
import { useApp } from '../../../../test/harness/test-app.js';
import { workbook } from '../../../../test/harness/workbook.js';
import { readGrid } from '../../../adapters/spreadsheet/read-grid.js';

const app = useApp();
const PREVIEW = `columns { title field } rows { line name gender factions description secrets isNew }
  newFactions warnings { line text } refusal`;
const STORY = `factions { name isPublic members { isSecret character { name } } }
  characters { id name isPublic importance kind gender description background motivations secrets costume
    contentTags masterNotes writingStatus }`;

const fileOf = (content) => ({
  name: 'troupe.csv',
  base64: Buffer.from(Array.isArray(content) ? content.join('\r\n') : content).toString('base64'),
});
const argsOf = ({ eventId }, content, columns?) => ({ eventId, file: fileOf(content), columns });
const preview = (game, ...file) => game.owner.call('charactersImportPreview', argsOf(game, ...file), PREVIEW);
const apply = (game, ...file) => game.owner.tryCall('importCharacters', argsOf(game, ...file));
const storyOf = ({ owner, eventId }) => owner.event(eventId, STORY);
const warningsOf = ({ warnings }) => warnings.map(({ text }) => plain(text));
const addCharacter = ({ owner, eventId }, input) => owner.call('createCharacter', { eventId, input }, 'id');

async function exported({ owner, eventId }, format) {
  return Buffer.from((await owner.call('charactersFile', { eventId, format }, 'base64')).base64, 'base64');
}

const TROUPE = [
  'Nom;Sexe;Faction;Résumé public;Secret 1;Secret 2',
  'Maëlle Tréguier;F;Les Sauniers;"Paludière.\nParle peu.";A vendu le marais;=le sait',
  'Łukasz;masculin; les sauniers ;;-;',
  'Douanier;;Gabelle (en secret);Tient le pont.;;',
  'Douanier;H/F;;Tient le gué.;Dort;',
];

test('a table gives private characters, homonyms included, and the factions that they name', async () => {
  const game = await buildEvent(app);
  expect(await preview(game, TROUPE)).toMatchObject({
    newFactions: ['Les Sauniers', 'Gabelle'],
    warnings: [],
  });
  expect((await storyOf(game)).characters).toEqual([]);

  await apply(game, TROUPE);
  const member = (name, isSecret = false) => ({ isSecret, character: { name } });
  expect(await storyOf(game)).toMatchObject({
    characters: [
      {
        name: 'Maëlle Tréguier',
        gender: 'FEMALE',
        isPublic: false,
        description: 'Paludière.\nParle peu.',
        secrets: ['A vendu le marais', '=le sait'],
      },
      { name: 'Łukasz', gender: 'MALE', description: null, secrets: [] },
      { name: 'Douanier', gender: 'OPEN', description: 'Tient le pont.' },
      { name: 'Douanier', gender: 'OPEN', secrets: ['Dort'] },
    ],
    factions: [
      { name: 'Les Sauniers', isPublic: false, members: [member('Maëlle Tréguier'), member('Łukasz')] },
      { name: 'Gabelle', members: [member('Douanier', true)] },
    ],
  });
});

test('of two homonyms, the one that the event lacks is added, to the faction that it already has', async () => {
  const game = await buildEvent(app);
  await addCharacter(game, { name: 'douanier', description: 'Tient le gué.' });
  await game.owner.call('createFaction', { eventId: game.eventId, input: { name: 'GABELLE' } });
  const { rows, newFactions } = await preview(game, TROUPE);
  expect(rows.map(({ isNew }) => isNew)).toEqual([true, true, true, false]);
  expect(newFactions).toEqual(['Les Sauniers']);
});

test.each([
  ['Description secrète;Secret', [null, 'SECRET']],
  ['Description (MJ);Vraie faction', [null, null]],
  ['Description;Costume', [null, 'COSTUME']],
  ['Description;Secret', ['DESCRIPTION', 'SECRET']],
  ['Description;Description publique', [null, 'DESCRIPTION']],
  ['Description publique;Description publique', [null, null]],
  ['Nom du joueur;Faction cachée', [null, 'SECRET_FACTION']],
])('no doubtful header fills a public field: %s', async (titles, fields) => {
  const { columns } = await preview(await buildEvent(app), [`Personnage;${titles}`, 'Orso;a;b']);
  expect(columns.map(({ field }) => field)).toEqual(['NAME', ...fields]);
});

test('unknown columns are shown, and read once they are mapped', async () => {
  const game = await buildEvent(app);
  const file = workbook({ Rôles: [['Notre troupe'], [], ['Qui', 'Ce qu’il tait'], [47, 'Il ment.']] });
  const guessed = await preview(game, file);
  expect(guessed.refusal).toMatch(/colonne qui contient le nom/);
  expect(warningsOf(guessed)).toContain('La colonne « Ce qu’il tait » n’est pas lue.');
  expect((await apply(game, file)).message).toBe(guessed.refusal);

  const name = { index: 0, field: 'NAME' };
  expect((await apply(game, file, [name, { ...name, index: 1 }])).code).toBe('VALIDATION');
  await apply(game, file, [name, { index: 1, field: 'SECRET' }]);
  expect((await storyOf(game)).characters).toMatchObject([{ name: '47', secrets: ['Il ment.'] }]);
});

test('each unusable value is a warning that names its line', async () => {
  const result = await preview(await buildEvent(app), [
    'Nom;Genre;Faction',
    'Orso;ours;Guet',
    ';F;Guet',
    `${'a'.repeat(201)};F;Guet`,
    'Nom;Genre;Faction',
    'Ilda;F;Guet, Cour',
    'Total;;3',
    '---;---;---',
  ]);
  expect(result.rows).toMatchObject([{ name: 'Orso', gender: 'OPEN' }, { name: 'Ilda' }]);
  expect(warningsOf(result)).toEqual([
    expect.stringMatching(/^Ligne 2, « ours » : valeur inconnue/),
    expect.stringMatching(/^Ligne 3, .*pas de nom/),
    expect.stringMatching(/^Ligne 4, .*200 caractères/),
    expect.stringMatching(/^Ligne 6, .*une seule faction/),
    expect.stringMatching(/^Ligne 7, .*total/),
    expect.stringMatching(/^Ligne 8, .*séparateur/),
  ]);
});

test('a secret that slid into the public column goes to the notes', async () => {
  const game = await buildEvent(app);
  await apply(game, ['Nom;Description publique;Secret', 'A;a;b', 'B;a;b', 'Orso;Il a tué le roi.', 'C;a;b']);
  expect((await storyOf(game)).characters[2]).toMatchObject({
    description: null,
    masterNotes: 'Il a tué le roi.',
  });
  const pushed = await preview(game, [
    'Nom;Secret;Description publique',
    'Ilda;Elle ment;et vole.;Tisserande.',
  ]);
  expect(pushed.rows).toMatchObject([{ description: null }]);
});

test('a file that is too large, unreadable or over the limit adds nothing', async () => {
  const game = await buildEvent(app);
  await addCharacter(game, { name: 'Orso' });
  const crowd = ['Nom', ...Array.from({ length: 2000 }, (_, index) => `Figurant ${index}`)];
  expect((await apply(game, crowd)).message).toMatch(/limité à 2.000 personnages/);
  expect((await apply(game, Buffer.alloc(3_000_001, 'a'))).message).toMatch(/3.Mo/);
  expect((await apply(game, '%PDF-1.7')).message).toMatch(/illisible/);
  expect((await storyOf(game)).characters).toHaveLength(1);
});

test.each(['CSV', 'XLSX'])(
  'a %s export adds nothing to its event, and gives an empty one the same characters',
  async (format) => {
    const [game, empty] = [await buildEvent(app), await buildEvent(app)];
    await apply(game, TROUPE);
    const { id } = await addCharacter(game, { name: '=1+1' });
    const homonym = (await storyOf(game)).characters[3].id;
    await addCharacter(game, {
      name: 'Total',
      importance: 'SECONDARY',
      kind: 'NON_PLAYER',
      gender: 'NONBINARY',
      description: '- une liste\n- "citée" ; à virgules,',
      background: `{Né|Née|Né·e} avant @[Ancien nom](${id}), qu’{il|elle|iel@${id}} protège.`,
      motivations: ['+ d’or', '007'],
      secrets: ['@tous', 'Un\n\ndeux'],
      costume: `Celui de @[Douanier](${homonym})`,
      contentTags: ['deuil, lent', 'noyade'],
      masterNotes: '12/05',
      writingStatus: 'TO_REVIEW',
    });
    const file = await exported(game, format);
    const before = await storyOf(game);
    expect(await preview(game, file)).toMatchObject({ warnings: [], newFactions: [], refusal: null });
    await apply(game, file);
    expect(await storyOf(game)).toEqual(before);

    await apply(empty, file);
    const after = await storyOf(empty);
    const renamed = before.characters.reduce(
      (text, character, index) => text.replaceAll(character.id, after.characters[index].id),
      JSON.stringify(before).replace('Ancien nom', '=1+1'),
    );
    expect(after).toEqual(JSON.parse(renamed));
    expect((await readGrid(file)).rows[5].cells[0]).toBe(format === 'CSV' ? "'=1+1" : '=1+1');
    const journal = "SELECT 1 FROM audit_entries WHERE action = 'characters.exported' AND event_id = $1";
    expect(await app.sql(journal, [game.eventId])).toHaveLength(1);
  },
);

test('a text too long for a cell is cut in plain sight', async () => {
  const game = await buildEvent(app);
  await addCharacter(game, { name: 'Orso', background: 'Long. '.repeat(7000) });
  const result = await preview(await buildEvent(app), await exported(game, 'XLSX'));
  expect(warningsOf(result)).toEqual([expect.stringMatching(/^Ligne 2, .*coupé à l’export/)]);
});
