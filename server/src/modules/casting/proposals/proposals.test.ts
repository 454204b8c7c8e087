import { messageOf } from '../../../../test/harness/builders.js';
import { buildCasting, refusalOf } from '../../../../test/harness/casting.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

async function buildPair() {
  const game = await buildCasting(app, ['Anne', 'Bob'], ['Orme', 'Pie', 'Loup']);
  await game.wish({
    Anne: { choices: ['Orme', 'Pie'] },
    Bob: { choices: ['Pie', 'Orme'], refusals: ['Loup'] },
  });
  return game;
}

const move = (game, proposal, player, character?) =>
  game.act('moveInCast', proposal, { registrationId: game.ids[player], characterId: game.ids[character] });

const tryOn = ({ owner }, name, { id }, args = {}) => refusalOf(owner.tryCall(name, { id, ...args }));

test('the board prices each move, shows what it breaks, and compares with the previous proposal', async () => {
  const game = await buildPair();
  const proposal = await game.solve();
  const options = await game.owner.call(
    'castOptions',
    { id: proposal.id, registrationId: game.ids.Bob },
    'character { name } holder { name } costChange brokenRules { rule }',
  );
  expect(options).toEqual([
    { character: { name: 'Orme' }, holder: { name: 'Anne Perrin' }, costChange: 2, brokenRules: [] },
    { character: null, holder: null, costChange: 9_999, brokenRules: [] },
    { character: { name: 'Loup' }, holder: null, costChange: 999, brokenRules: [{ rule: 'REFUSAL' }] },
  ]);
  expect(await move(game, proposal, 'Bob', 'Orme')).toMatchObject({
    cast: { Anne: 'Pie', Bob: 'Orme' },
    proof: 'EDITED',
    costChange: 2,
  });
  expect(await tryOn(game, 'applyCast', proposal, { version: proposal.version })).toMatch(/^CONFLICT/);
  expect((await move(game, proposal, 'Bob', 'Loup')).brokenRules).toMatchObject([{ rule: 'REFUSAL' }]);
  expect(await tryOn(game, 'applyCast', proposal)).toMatch(/enfreint 1 règle. Bob Perrin a refusé « Loup »/);

  const next = await game.solve();
  expect(next).toMatchObject({ score: { cost: 2 }, previousNumber: 1, previousScore: { cost: 1_002 } });
  expect(next.places.map(({ previousCharacter }) => previousCharacter.name)).toEqual(['Pie', 'Loup']);
  await game.rule('Anne', { weight: 2 });
  expect(await game.read(next)).toMatchObject({ proof: 'RULES_CHANGED', applyRefusal: null });
});

test('an outdated proposal is refused, with what changed', async () => {
  const game = await buildPair();
  await game.join('Cléo');
  const proposal = await game.solve();
  await game.edit('Orme', { description: 'Un texte ne compte pas.' });
  expect((await game.read(proposal)).changes).toEqual([]);

  await game.leave('Cléo');
  await game.join('Dan');
  await game.wish({ Anne: { choices: ['Pie'] } });
  await game.edit('Orme', { gender: 'MALE' });
  await game.owner.call('deleteCharacter', { id: game.ids.Loup });
  await game.add('Character', { name: 'Cerf' });
  await game.tie('Pie', 'Cerf');
  await game.assign('Pie', 'Bob');
  const { changes, isEditable } = await game.read(proposal);
  expect(changes.toSorted()).toEqual([
    'Anne Perrin a de nouveaux vœux.',
    'Bob Perrin a changé de personnage entre-temps.',
    'Cléo Perrin a quitté la distribution.',
    'Dan Perrin a rejoint la distribution.',
    '« Cerf » est un nouveau personnage à distribuer.',
    '« Loup » n’est plus à distribuer.',
    '« Orme » a changé de genre, de type, de thèmes ou de règles.',
    '« Pie » a changé de factions ou de relations.',
  ]);
  expect(isEditable).toBe(false);
  expect(await tryOn(game, 'applyCast', proposal)).toMatch(/^CONFLICT.*Cléo Perrin a quitté.*Et 3 autres\.$/);
  expect(await tryOn(game, 'moveInCast', proposal, { registrationId: game.ids.Bob })).toMatch(/^CONFLICT/);
});

test('nothing reaches a player before the sheets are published', async () => {
  const game = await buildPair();
  const { owner, users, ids } = game;
  const seenByAnne = async () => ({
    mails: (await app.mails()).length,
    inbox: (await users.Anne.call('notifications', {}, 'items { id }')).items.length,
    registration: (await users.Anne.attempt(`{ registration(id: "${ids.Anne}") { characters { name } } }`))
      .data,
    sheets: await game.sheetsOf('Anne'),
    preview: await owner.call(
      'communicationPreview',
      messageOf(game, { content: '{{personnage}}' }),
      'emptyVariables { recipientCount }',
    ),
  });
  await app.mails();
  const before = await seenByAnne();
  await game.act('applyCast', await game.solve());
  expect(await seenByAnne()).toEqual(before);
  await game.publish();
  expect(await seenByAnne()).toMatchObject({
    mails: 2,
    inbox: before.inbox + 1,
    sheets: [{ name: 'Orme' }],
    preview: { emptyVariables: [] },
  });
});

test('every view agrees after a move and after its undoing, which gives the sheet back', async () => {
  const game = await buildPair();
  await game.act('applyCast', await game.solve());
  await game.publish();
  const views = async () => {
    const { characters, registration } = await game.owner.event(
      game.eventId,
      `characters { name assignments { id } } registration(id: "${game.ids.Anne}") { characters { name } }`,
    );
    const { roles } = await game.casting('roles { character { name } player { id } }');
    return [
      registration.characters,
      roles.filter(({ player }) => player?.id === game.ids.Anne).map(({ character }) => character),
      await game.sheetsOf('Anne'),
      characters.filter(({ assignments }) => assignments.length === 0),
    ].map((list) => list.map(({ name }) => name).join());
  };
  const proposal = await game.start({ kind: 'BY_HAND' });
  expect(await tryOn(game, 'applyCast', proposal)).toMatch(/ne change rien/);
  expect((await move(game, proposal, 'Anne', 'Loup')).sheetsAtStake).toBe(1);
  expect(await views()).toEqual(['Orme', 'Orme', 'Orme', 'Loup']);

  expect(await game.act('applyCast', proposal)).toMatchObject({ status: 'APPLIED', changes: [] });
  expect(await views()).toEqual(['Loup', 'Loup', '', 'Orme']);
  expect(await game.sheetsOf('Bob')).toEqual([{ name: 'Pie' }]);
  expect(await tryOn(game, 'applyCast', proposal)).toMatch(/déjà appliquée/);
  expect(await tryOn(game, 'discardCast', proposal)).toMatch(/annulez d’abord/);
  await game.publish();
  expect(await views()).toEqual(['Loup', 'Loup', 'Loup', 'Orme']);

  expect(await game.act('undoCast', proposal)).toMatchObject({ status: 'READY', applyRefusal: null });
  expect(await views()).toEqual(['Orme', 'Orme', 'Orme', 'Loup']);

  const ofAnne = { eventId: game.eventId, registrationId: game.ids.Anne, limit: 2 };
  expect((await game.owner.call('eventHistory', ofAnne, 'items { summary }')).items).toEqual([
    { summary: expect.stringMatching(/^a attribué le rôle «\sOrme\s» à Anne/) },
    { summary: expect.stringMatching(/^a attribué le rôle «\sLoup\s» à Anne/) },
  ]);
});

test('a swap is undone, unless what it touched has changed since', async () => {
  const game = await buildPair();
  await game.assign('Pie', 'Anne');
  await game.assign('Orme', 'Bob');
  const proposal = await game.solve();
  await game.act('applyCast', proposal);
  await game.act('undoCast', proposal);
  expect((await game.read(await game.start({ kind: 'BY_HAND' }))).cast).toEqual({ Anne: 'Pie', Bob: 'Orme' });
  await game.act('applyCast', proposal);
  await game.leave('Bob');
  expect(await tryOn(game, 'undoCast', proposal)).toMatch(/^CONFLICT.*Bob Perrin a quitté la distribution/);
});

test('a recast moves the fewest, readers last, and tells what they know', async () => {
  const names = ['Orme', 'Pie', 'Loup', 'Cerf'];
  const characters = names.map((name) => ({
    name,
    secrets: [`Secret de ${name}`],
    isRequired: name === 'Cerf',
  }));
  const players = ['Anne', 'Bob', 'Cléo', 'Dan'];
  const game = await buildCasting(app, players, characters);
  for (const [index, name] of names.entries()) await game.assign(name, players[index]);
  await game.publish();
  const [sheet] = await game.sheetsOf('Anne', 'id');
  await game.users.Anne.call('markSheetRead', sheet);
  await game.wish({ Anne: { choices: ['Cerf'] }, Bob: { choices: ['Loup', 'Cerf'] } });
  await game.leave('Dan');
  expect((await game.casting('repairs')).repairs).toEqual([
    '« Cerf » est indispensable, et personne ne le joue.',
  ]);
  expect((await game.solve({ kind: 'RECAST' })).cast).toEqual({ Anne: 'Orme', Bob: 'Cerf', Cléo: 'Loup' });

  // Now either Anne moves alone, or Bob and Cléo both do.
  await game.join('Éloi');
  await game.wish({
    Bob: { choices: [], refusals: ['Cerf'] },
    Cléo: { refusals: ['Pie'] },
    Éloi: { refusals: ['Loup', 'Cerf'] },
  });
  const sparing = await game.solve({ kind: 'RECAST', sparesReaders: true });
  expect(sparing.cast).toEqual({ Anne: 'Orme', Bob: 'Loup', Cléo: 'Cerf', Éloi: 'Pie' });
  const fewest = await game.solve({ kind: 'RECAST' });
  expect(fewest.cast).toEqual({ Anne: 'Cerf', Bob: 'Pie', Cléo: 'Loup', Éloi: 'Orme' });
  expect(fewest.places.map(({ isMoved }) => isMoved)).toEqual([true, false, false, false]);

  await game.act('applyCast', fewest);
  const after = await game.casting('repairs players { knownSheets { name secrets } }');
  expect(after.repairs).toEqual([]);
  expect(after.players.map(({ knownSheets }) => knownSheets)).toEqual([
    [{ name: 'Orme', secrets: ['Secret de Orme'] }],
    ...[[], [], []],
  ]);
});
