import { joinTeam } from '../../../test/harness/builders.js';
import { buildGame, mention } from '../../../test/harness/story.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

async function historyOf({ owner, eventId }, itemId, selection = 'text') {
  return (await owner.call('textHistory', { eventId, itemId }, `items { ${selection} }`)).items;
}

test('typing on makes one version; a cut, a pause or another writer makes another; a stale save loses nothing', async () => {
  const game = await buildGame(app, { name: 'Orme', background: 'Il pleut' });
  const {
    owner,
    eventId,
    ids: [id],
    edit,
  } = game;
  const writer = await joinTeam(app, game, { role: 'ORGANIZER' });
  const long = 'Il pleut sur la lande depuis trois jours et trois nuits';
  for (const background of [long, `${long}.`, 'Il', 'Il neige']) await edit(id, { background });
  app.advance({ minutes: 11 });
  await edit(id, { background: 'Il neige fort' });
  const { version } = await writer.call(
    'updateCharacter',
    { id, input: { background: 'Il neige fort !' } },
    'version',
  );
  const stale = await owner.tryCall('updateCharacter', {
    id,
    input: { version: version - 1, background: 'Il gèle' },
  });
  await edit(id, { version, background: null });

  expect(stale.code).toBe('CONFLICT');
  const history = await historyOf(game, id, 'label text previousText author { id }');
  expect(history.map(({ text }) => text)).toEqual([
    null,
    'Il neige fort !',
    'Il neige fort',
    'Il neige',
    `${long}.`,
  ]);
  expect(history[1]).toMatchObject({
    label: 'Histoire personnelle',
    previousText: 'Il neige fort',
    author: { id: writer.id },
  });
  const { items } = await owner.call('eventHistory', { eventId }, 'items { summary }');
  expect(items.filter(({ summary }) => summary.startsWith('a modifié le personnage'))).toHaveLength(2);
});

test('the history keeps a removed secret that resembles the next, and a text erased bit by bit', async () => {
  const secrets = ['Tu as empoisonné le comte Aymar.', 'Tu as empoisonné le vieux curé.'];
  const costume = 'Une cape de laine grise, des bottes, un chapeau et une longue rapière.';
  const game = await buildGame(app, { name: 'Orme', secrets, costume });
  await game.edit(game.ids[0], { secrets: secrets.slice(1) });
  for (const length of [55, 40, 25]) await game.edit(game.ids[0], { costume: costume.slice(0, length) });
  const texts = (await historyOf(game, game.ids[0])).map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining([secrets[0], costume.slice(0, 55).trim()]));
});

test('going back to another writer’s version keeps one’s own, however alike they are', async () => {
  const game = await buildGame(app, { name: 'Orme', costume: 'Une longue coiffe.' });
  const writer = await joinTeam(app, game, { role: 'ORGANIZER' });
  const texts = ['Une longue coiffe grise.', 'Une longue coiffe.'];
  for (const costume of texts) await writer.call('updateCharacter', { id: game.ids[0], input: { costume } });
  expect((await historyOf(game, game.ids[0])).map(({ text }) => text)).toEqual([texts[1], ...texts]);
});

test('the history keeps a removed part, and the original of a copied text, within its own event', async () => {
  const game = await buildGame(app, { name: 'Orme', costume: 'Cape' });
  const { owner, eventId, ids, add, edit } = game;
  const id = await add('Intrigue', { title: 'Dette', parts: [{ characterId: ids[0], text: 'Tu dois' }] });
  await owner.call('updateIntrigue', { id, input: { parts: [] } });
  expect((await historyOf(game, id, 'field label previousText'))[0]).toEqual({
    field: `parts.${ids[0]}`,
    label: 'Texte pour Orme',
    previousText: 'Tu dois',
  });

  const copy = await owner.call('duplicateEvent', { id: eventId }, 'id characters { id }');
  await edit(copy.characters[0].id, { costume: 'Cape noire' });
  expect(await historyOf({ owner, eventId: copy.id }, copy.characters[0].id)).toEqual([
    { text: 'Cape noire' },
    { text: 'Cape' },
  ]);
  expect(await historyOf({ owner, eventId: copy.id }, id)).toEqual([]);
});

test('a restored character has their texts and ties again, even in items edited meanwhile', async () => {
  const {
    owner,
    eventId,
    ids: [orme, pie],
    add,
  } = await buildGame(app, { name: 'Orme' }, { name: 'Pie' });
  const both = [{ characterId: orme }, { characterId: pie }];
  const intrigue = await add('Intrigue', {
    title: 'Dette',
    parts: both.map((part) => ({ ...part, text: 'Tu dois' })),
  });
  const faction = await add('Faction', { name: 'Guet', members: both });
  await owner.call('deleteCharacter', { id: pie });
  await owner.call('updateIntrigue', { id: intrigue, input: { parts: [] } });
  await owner.call('updateFaction', { id: faction, input: { members: [] } });
  const trash = () => owner.call('storyTrash', { eventId }, 'id label name');
  expect(await trash()).toEqual([{ id: pie, label: 'Personnage', name: 'Pie' }]);

  const other = await buildGame(app);
  expect((await other.owner.tryCall('restoreStoryItem', { eventId: other.eventId, id: pie })).code).toBe(
    'NOT_FOUND',
  );
  const { version } = await owner.call('intrigue', { id: intrigue }, 'version');
  await owner.call('restoreStoryItem', { eventId, id: pie });
  expect((await owner.tryCall('updateIntrigue', { id: intrigue, input: { version, parts: [] } })).code).toBe(
    'CONFLICT',
  );
  expect(await owner.call('sheetPreview', { characterId: pie }, 'intrigueTexts factions { name }')).toEqual({
    intrigueTexts: ['Tu dois'],
    factions: [{ name: 'Guet' }],
  });
  expect([await trash(), await owner.call('character', { id: pie }, 'assignments { id }')]).toEqual([
    [],
    { assignments: [] },
  ]);
});

test('items swap places within their own list only', async () => {
  const { owner, eventId, add } = await buildGame(app);
  const ids = [];
  for (const title of ['A', 'B', 'C']) ids.push(await add('StoryEntry', { kind: 'TWIST', title }));
  const reorder = (list) => owner.tryCall('reorderStory', { eventId, ids: list }, 'storyEntries { title }');
  const foreign = await (await buildGame(app)).add('StoryEntry', { kind: 'TWIST', title: 'D' });
  for (const intruder of [foreign, ids[0], 'x', await add('Faction', { name: 'Guet' })])
    expect((await reorder([intruder, ids[0]])).code).toBe('VALIDATION');
  expect((await reorder([ids[2], ids[0]])).data.reorderStory.storyEntries.map(({ title }) => title)).toEqual([
    'C',
    'B',
    'A',
  ]);
});

test('outsiders read public texts resolved, with nothing of a hidden character or of the cast', async () => {
  const {
    owner,
    eventId,
    ids: [orme, spy],
    registrations,
    edit,
  } = await buildGame(app, { name: 'Orme', isPublic: true }, { name: 'Espionne', gender: 'FEMALE' });
  const description = `{Né|Née|Né·e} ici, ${mention(orme)} fuit ${mention(spy, 'Espionne')} : {il|elle|iel@${spy}} rôde.`;
  await edit(orme, { description });
  await owner.call('assignCharacter', {
    characterId: orme,
    registrationId: registrations[0].id,
    gender: 'MALE',
  });
  const read = async (user) =>
    (await user.event(eventId, 'characters { description }')).characters[0].description;
  expect([await read(app.guest), await read(owner)]).toEqual([
    'Né·e ici, Orme fuit quelqu’un : iel rôde.',
    description,
  ]);
});

test('a character is given to a writer of the team only', async () => {
  const game = await buildGame(app, { name: 'Orme' });
  const give = async (user) =>
    (await game.owner.tryCall('updateCharacter', { id: game.ids[0], input: { writerId: user.id } })).code;
  const writer = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['STORY'] });
  expect([
    await give(game.players[0]),
    await give(await joinTeam(app, game, { role: 'GAME_MASTER' })),
    await give(writer),
  ]).toEqual(['VALIDATION', 'VALIDATION', undefined]);
  expect(await game.owner.event(game.eventId, 'writers { id }')).toEqual({
    writers: [{ id: game.owner.id }, { id: writer.id }],
  });
});

test('the search ignores case and accents, and finds a mention under its current name', async () => {
  const { owner, eventId, ids, add } = await buildGame(app, { name: 'Cœur d’or' });
  const id = await add('Intrigue', {
    title: 'Dette',
    resolution: `Rien. **Noël** dénonce ${mention(ids[0])}.`,
  });
  const search = (text) => owner.call('searchStory', { eventId, text }, 'title label excerpt path');
  expect(await search('COEUR')).toEqual([
    {
      title: 'Cœur d’or',
      label: 'Nom',
      excerpt: 'Cœur d’or',
      path: `/events/${eventId}/characters/${ids[0]}`,
    },
    {
      title: 'Dette',
      label: 'Résolution',
      excerpt: 'Noël dénonce Cœur d’or.',
      path: `/events/${eventId}/intrigues/${id}?field=resolution`,
    },
  ]);
  expect([await search('ancien nom'), await search('%%')]).toEqual([[], []]);
});

test('phases keep their clock time across days and a clock change, and warn of a character in two places', async () => {
  const { owner, eventId, ids, add } = await buildGame(app, { name: 'Orme' }, { name: 'Pie' });
  await owner.call('updateEvent', { id: eventId, input: { eventDate: '2027-10-30T12:00:00Z' } });
  const [cellar, tower] = [
    await add('StoryEntry', { kind: 'PLACE', title: 'Cave' }),
    await add('StoryEntry', { kind: 'PLACE', title: 'Tour' }),
  ];
  const phase = (title, day, startTime, placeId, characterIds) =>
    add('GamePhase', { title, day, startTime, durationMinutes: 120, placeId, characterIds });
  await phase('Matin', 2, '09:00', cellar, ids);
  await phase('Ronde', 2, '00:30', tower, [ids[1]]);
  await phase('Rite', 1, '23:00', cellar, ids);
  await phase('Juste avant', 1, '21:00', tower, ids);
  await phase('Partout', 1, '23:00', null, ids);
  const read = async () =>
    (
      await owner.event(eventId, 'phases { title startsAt clashes { character { name } phase { title } } }')
    ).phases.map(({ title, startsAt, clashes }) => [
      title,
      startsAt.slice(8, 16),
      ...clashes.map((one) => `${one.character.name} ${one.phase.title}`),
    ]);
  expect(await read()).toEqual([
    ['Juste avant', '30T19:00'],
    ['Rite', '30T21:00', 'Pie Ronde'],
    ['Partout', '30T21:00'],
    ['Ronde', '30T22:30', 'Pie Rite'],
    ['Matin', '31T08:00'],
  ]);
  await owner.call('deleteStoryEntry', { id: tower });
  expect((await read())[1]).toEqual(['Rite', '30T21:00']);
  const refused = await owner.tryCall('createGamePhase', {
    eventId,
    input: { title: ' ', startTime: '24:00', durationMinutes: 0 },
  });
  expect(Object.keys(refused.fields)).toEqual(['title', 'startTime', 'durationMinutes']);
});

test('the ready day keeps its hours, or takes the event’s', async () => {
  const { owner, eventId } = await buildGame(app);
  const apply = async (args) =>
    (await owner.call('applyTimelineTemplate', { eventId, ...args }, 'phases { day startTime }')).phases
      .map(({ day, startTime }) => `${day} ${startTime}`)
      .slice(0, 7)
      .join(', ');
  expect(await apply({ day: 3 })).toBe('3 09:00, 3 09:30, 3 10:00, 3 12:30, 3 14:00, 3 17:00, 3 18:00');
  await owner.call('updateEvent', {
    id: eventId,
    input: { eventDate: '2027-04-29T18:00:00Z', durationHours: 5 },
  });
  expect(await apply({ fitsEvent: true })).toBe(
    '1 20:00, 1 20:15, 1 20:30, 1 21:45, 1 22:30, 2 00:00, 2 00:30',
  );
});

test('completeness counts the required parts of each section', async () => {
  const { owner, eventId, ids, add } = await buildGame(
    app,
    { name: 'Orme' },
    { name: 'Pie', importance: 'SECONDARY' },
  );
  const read = async () => {
    const selection =
      'enrichmentScore completeness { overall characterDepth scenarioComplexity coherence diversity quality suggestions { section priority missing } }';
    const { enrichmentScore, completeness } = (
      await owner.event(eventId, `ultimateAIContent { ${selection} }`)
    ).ultimateAIContent;
    return { enrichmentScore, ...completeness };
  };
  await owner.call('updateUniverse', { eventId, input: { context: 'Hiver', atmosphere: 'Froid' } });
  await add('Intrigue', { title: 'Dette' });
  await owner.call('applyTimelineTemplate', { eventId });
  expect(await read()).toEqual({
    ...{ enrichmentScore: 80, overall: 33, characterDepth: 25, scenarioComplexity: 20 },
    ...{ coherence: 20, diversity: 30, quality: 23 },
    suggestions: [
      { section: 'SCENARIO', priority: 'HIGH', missing: ['MAIN_INTRIGUE', 'KEY_EVENTS'] },
      { section: 'COMMUNICATIONS', priority: 'HIGH', missing: ['TEMPLATES'] },
      { section: 'CHARACTERS', priority: 'MEDIUM', missing: ['RELATIONSHIPS'] },
    ],
  });
  await owner.call('updateUniverse', { eventId, input: { worldbuilding: 'Îles' } });
  await add('Relationship', { characterAId: ids[0], characterBId: ids[1] });
  await add('Intrigue', { title: 'Crime', importance: 'MAIN' });
  for (const kind of ['KEY_EVENT', 'PLACE']) await add('StoryEntry', { kind, title: 'Un' });
  await add('MessageTemplate', { title: 'Bienvenue', content: 'Bonjour' });
  expect(await read()).toEqual({
    enrichmentScore: 100,
    overall: 100,
    characterDepth: 25,
    scenarioComplexity: 43,
    coherence: 25,
    diversity: 30,
    quality: 33,
    suggestions: [],
  });
});
