import { randomUUID } from 'node:crypto';
import { buildTier, joinTeam, plain } from '../../../../test/harness/builders.js';
import { buildGame, getAs, mention, pdfHolding, upload } from '../../../../test/harness/story.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

/** Orme and Pie are cast, and a third player is not. */
async function setUp() {
  const game = await buildGame(app, { name: 'Orme', gender: 'MALE' }, { name: 'Pie', gender: 'FEMALE' });
  const { owner, players, registrations, add, sheetOf } = game;
  const titlesOf = async (index) =>
    (await sheetOf(index, 'handouts { title }'))?.handouts.map(({ title }) => title);
  return {
    ...game,
    titlesOf,
    cast: (characterId, index) =>
      owner.call('assignCharacter', { characterId, registrationId: registrations[index].id }),
    /** `readers` lists the players who have it on their sheet, once it has checked that the same ones open its file. */
    async withFile(input) {
      const id = await add('Document', { title: 'Pacte', ...input });
      const file = await upload(app, owner, `documents/${id}/attachment`, 'a.pdf', pdfHolding(''));
      async function readers() {
        const [shown, opened] = [[], []];
        for (const [index, player] of players.entries()) {
          if ((await titlesOf(index))?.includes('Pacte')) shown.push(index);
          if ((await getAs(app, player, `/story-files/${file.id}`)).status === 200) opened.push(index);
        }
        expect(opened).toEqual(shown);
        return shown;
      }
      return { id, readers };
    },
  };
}

test('a document joins published sheets at once, in each reader’s gender, and names no other reader', async () => {
  const { owner, eventId, ids, add, publish, sheetOf } = await setUp();
  await publish();
  const text = 'Tu es {lié|liée|lié·e}.';
  const input = { title: 'Pacte', text, audience: 'CHARACTERS', characterIds: ids, holderId: ids[0] };
  const documentId = await add('Document', input);
  const selection = 'handouts { documentId kind title text attachments { id } isCommon revealedAt }';
  const same = {
    documentId,
    kind: 'DOCUMENT',
    title: 'Pacte',
    attachments: [],
    isCommon: false,
    revealedAt: null,
  };
  expect([await sheetOf(0, selection), await sheetOf(1, selection)]).toEqual([
    { handouts: [{ ...same, text: 'Tu es lié.' }] },
    { handouts: [{ ...same, text: 'Tu es liée.' }] },
  ]);
  expect(await owner.call('sheetPreview', { characterId: ids[1] }, selection)).toEqual(
    await sheetOf(1, selection),
  );
  const { characters } = await owner.event(eventId, 'characters { assignments { sheetStatus } }');
  expect(characters).toEqual(Array(2).fill({ assignments: [{ sheetStatus: 'PUBLISHED' }] }));
});

test('common documents follow the seat, and a teaser has only those and what is revealed to it', async () => {
  const game = await setUp();
  const { owner, eventId, players, registrations, ids, add, publish, titlesOf } = game;
  const tierId = await buildTier(game, { name: 'PNJ' });
  await add('Document', { title: 'Affiche', audience: 'EVERYONE', text: `Gare à ${mention(ids[0])}.` });
  await add('Document', { title: 'Règles', audience: 'PARTICIPANTS' });
  await add('Document', { title: 'Consignes', audience: 'TIERS', tierIds: [tierId] });
  await add('Document', { title: 'Clé', holderId: ids[0] });
  const id = await add('Document', { title: 'Pacte', audience: 'CHARACTERS', characterIds: ids });
  await publish({ stage: 'TEASER' });
  await owner.call('revealDocument', { id, characterIds: [ids[1]] });
  await owner.call('changeTier', { registrationId: registrations[1].id, tierId });
  expect([await titlesOf(0), await titlesOf(1)]).toEqual([
    ['Affiche', 'Règles'],
    ['Affiche', 'Règles', 'Consignes', 'Pacte'],
  ]);
  await publish();
  expect(await titlesOf(0)).toEqual(['Affiche', 'Règles', 'Clé', 'Pacte']);

  const commonTo = async (user) => (await user.event(eventId, 'handouts { title text }')).handouts;
  const poster = { title: 'Affiche', text: 'Gare à quelqu’un.' };
  expect(await commonTo(players[2])).toEqual([poster, { title: 'Règles', text: null }]);
  await players[2].call('cancelRegistration', { id: registrations[2].id });
  expect([await commonTo(players[2]), await commonTo(app.guest)]).toEqual([[poster], [poster]]);
});

test('each way of losing a document takes it off the sheet and closes its file, and restoring gives it back', async () => {
  const { owner, eventId, players, registrations, ids, add, publish, cast, withFile } = await setUp();
  const factionId = await add('Faction', {
    name: 'Guet',
    members: [{ characterId: ids[1], isSecret: true }],
  });
  await publish();
  const { id, readers } = await withFile({
    audience: 'CHARACTERS',
    characterIds: [ids[0]],
    factionIds: [factionId],
  });
  const edit = (input) => () => owner.call('updateDocument', { id, input });
  const restore = (itemId) => () => owner.call('restoreStoryItem', { eventId, id: itemId });
  const steps = [
    ['deleted', () => owner.call('deleteDocument', { id }), []],
    ['restored', restore(id), [0, 1]],
    ['faction deleted', () => owner.call('deleteFaction', { id: factionId }), [0]],
    ['faction restored', restore(factionId), [0, 1]],
    ['held back', edit({ isHeldBack: true }), []],
    ['reader removed', edit({ isHeldBack: false, characterIds: [] }), [1]],
    ['held', edit({ holderId: ids[0] }), [0, 1]],
    ['member removed', () => owner.call('updateFaction', { id: factionId, input: { members: [] } }), [0]],
    ['withdrawn', () => owner.call('withdrawSheets', { eventId, characterIds: [ids[0]] }), []],
    ['published again', publish, [0]],
    ['recast', () => cast(ids[0], 2), []],
    ['published to the new player', publish, [2]],
    ['cancelled', () => players[2].call('cancelRegistration', { id: registrations[2].id }), []],
  ];
  for (const [name, step, expected] of steps) {
    await step();
    expect([name, await readers()]).toEqual([name, expected]);
  }
});

test('a document starts with one holder or in one place, and links to nothing of another event', async () => {
  const { owner, ids, add } = await setUp();
  const other = await buildGame(app, { name: 'Loup' });
  const placeId = await add('StoryEntry', { kind: 'PLACE', title: 'Cave' });
  const id = await add('Document', { title: 'Clé', holderId: ids[0] });
  const edit = (input) => owner.tryCall('updateDocument', { id, input }, 'holder { id } place { id }');
  for (const [field, input] of [
    ['title', { title: ' ' }],
    ['audience', { audience: null }],
    ['tierIds', { tierIds: [await buildTier(other, { name: 'PJ' })] }],
    ['factionIds', { factionIds: ['x'] }],
    ['characterIds', { characterIds: other.ids }],
    ['holderId', { holderId: other.ids[0] }],
    ['placeId', { placeId: await add('StoryEntry', { kind: 'TWIST', title: 'Aveu' }) }],
    ['placeId', { placeId, holderId: ids[1] }],
  ])
    expect(Object.keys((await edit(input)).fields)).toEqual([field]);
  expect((await edit({ placeId })).data.updateDocument).toEqual({ holder: null, place: { id: placeId } });
  expect((await edit({ version: 1, title: 'Passe' })).code).toBe('CONFLICT');
  for (const characterIds of [[], other.ids])
    expect((await owner.tryCall('revealDocument', { id, characterIds })).fields).toHaveProperty(
      'characterIds',
    );
});

test('a reveal is logged and announced once, without its content, and follows the character', async () => {
  const game = await setUp();
  const { owner, eventId, players, ids, publish, sheetOf, cast, withFile } = game;
  await app.sql("UPDATE users SET first_name = 'Idir' WHERE id = $1", [players[0].id]);
  await publish();
  const gameMaster = await joinTeam(app, game, { role: 'GAME_MASTER' });
  const { id, readers } = await withFile({ text: 'Le duc vit.', isHeldBack: true });
  const give = (name, characterIds) => gameMaster.call(name, { id, characterIds }, 'revealedTo { name }');
  app.advance({ minutes: 5 });
  const revealedAt = app.now.toISOString();
  expect(await give('revealDocument', [ids[0], ids[0]])).toEqual({ revealedTo: [{ name: 'Orme' }] });
  app.advance({ minutes: 5 });
  await give('revealDocument', [ids[0]]);
  expect([await readers(), await sheetOf(0, 'handouts { revealedAt }')]).toEqual([
    [0],
    { handouts: [{ revealedAt }] },
  ]);

  const mails = await app.mails();
  const { items } = await players[0].call('notifications', {}, 'items { title text path }');
  const notices = items.filter(({ title }) => title.startsWith('Un document vous est remis'));
  expect([mails.map(({ to }) => to), notices.map(({ path }) => path)]).toEqual([
    [players[0].email],
    [`/events/${eventId}/sheet`],
  ]);
  expect(JSON.stringify([notices, mails[0].subject, mails[0].text, mails[0].html])).not.toMatch(
    /Pacte|duc vit|Orme/,
  );

  await cast(ids[0], 2);
  await publish();
  expect(await readers()).toEqual([2]);
  await give('revealDocument', ids);
  for (let count = 0; count < 2; count++) await give('takeBackDocument', [ids[0]]);
  expect(await readers()).toEqual([1]);

  await owner.call('deleteDocument', { id });
  const log = await owner.call(
    'gameLog',
    { eventId },
    'items { id kind text author { id } viewerCanDelete recipients { characterName playerNames } }',
  );
  const entry = (kind, characterName, player) => ({
    ...{ kind, text: 'Pacte', author: { id: gameMaster.id }, viewerCanDelete: false },
    recipients: [{ characterName, playerNames: [`${player} Perrin`] }],
  });
  expect(log.items).toMatchObject([
    entry('TAKE_BACK', 'Orme', 'Maud'),
    entry('REVEAL', 'Pie', 'Maud'),
    entry('REVEAL', 'Orme', 'Idir'),
  ]);
  expect((await owner.tryCall('deleteGameNote', { id: log.items[0].id })).code).toBe('INVALID_STATE');
  const history = await owner.call('eventHistory', { eventId }, 'items { summary }');
  expect(history.items.slice(0, 3).map(({ summary }) => plain(summary))).toEqual([
    'a supprimé le document « Pacte »',
    'a repris « Pacte » à 1 personnage',
    'a remis « Pacte » à 1 personnage',
  ]);
});

test('a note is added once however often it is sent, and deleted by its author or an organiser', async () => {
  const game = await buildGame(app);
  const { owner, eventId } = game;
  const gameMaster = await joinTeam(app, game, { role: 'GAME_MASTER' });
  const note = { eventId, id: randomUUID(), text: 'Pluie' };
  const logOf = async (user) =>
    (await user.call('gameLog', { eventId }, 'items { text viewerCanDelete }')).items;
  for (let count = 0; count < 2; count++) await gameMaster.call('addGameNote', note);
  const { id } = await owner.call('addGameNote', { eventId, text: 'Repas à 20 h' }, 'id');
  expect(await logOf(gameMaster)).toEqual([
    { text: 'Repas à 20 h', viewerCanDelete: false },
    { text: 'Pluie', viewerCanDelete: true },
  ]);
  for (const [changes, code] of [
    [{ text: 'Grêle' }, 'CONFLICT'],
    [{ text: ' ' }, 'VALIDATION'],
    [{ text: 'a'.repeat(2_001) }, 'VALIDATION'],
    [{ id: 'x' }, 'VALIDATION'],
  ])
    expect((await gameMaster.tryCall('addGameNote', { ...note, ...changes })).code).toBe(code);

  expect((await gameMaster.tryCall('deleteGameNote', { id })).code).toBe('FORBIDDEN');
  await gameMaster.call('deleteGameNote', { id: note.id });
  await owner.call('deleteGameNote', await gameMaster.call('addGameNote', { eventId, text: 'Vent' }, 'id'));
  expect(await logOf(owner)).toEqual([{ text: 'Repas à 20 h', viewerCanDelete: true }]);
});
