import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { addDocuments, buildWrittenGame, download, PDF, put } from '../../../../test/harness/archive.js';
import { buildEvent, joinTeam } from '../../../../test/harness/builders.js';
import { useApp } from '../../../../test/harness/test-app.js';

const [app, elsewhere] = [useApp(), useApp()];
const [FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4] = [1, 2, 3, 4].map((version) =>
  readFileSync(new URL(`../../../../test/fixtures/format-${version}.zip`, import.meta.url)),
);

const exportAs = (user, eventId) => download(app, user, `/downloads/events/${eventId}/archive`);
const importAs = (user, bytes, on = app) => put(on, user, '/uploads/archive', bytes);
const contentOf = (bytes) => strFromU8(unzipSync(bytes)['event.json']);

const GAME = `title tags priceCents durationHours timeZone universe { context }
  tiers { id name priceCents quota } options { name priceCents stock maxPerPerson } teamColumns { name isRequirement }
  questions { id kind label choices tierIds conditionQuestionId conditionValues }
  characters { id name description background motivations secrets costume contentTags masterNotes importance kind
    gender writingStatus isPublic isInWhoIsWho portraitId attachments { name contentType } }
  factions { name membersText members { isSecret character { id } } attachments { name contentType } }
  relationships { type isSecret textA textB characterA { id } characterB { id } }
  intrigues { title importance phases parts { text character { id } } } storyEntries { id kind title }
  phases { title type day startTime durationMinutes place { id } characters { id } }
  messageTemplates { title type content audiences } reminders { message daysBefore isAutomated }`;
const DOCUMENTS = `tiers { id } characters { id } factions { id } storyEntries { id } phases { brief }
  documents { kind title text audience tiers { id } factions { id } characters { id } isHeldBack holder { id }
    place { id } masterNotes attachments { name contentType } }`;

/** With each id as its rank of appearance, so that two games are equal only if their links are. */
async function gameOf(user, eventId, selection = GAME) {
  const ids = [];
  const text = JSON.stringify(await user.event(eventId, selection)).replace(
    /\w{8}(-\w{4}){3}-\w{12}/g,
    (id) => {
      if (!ids.includes(id)) ids.push(id);
      return `#${ids.indexOf(id)}`;
    },
  );
  return JSON.parse(text);
}

const ORIGINS = {
  universes: 'universe',
  characters: 'characters',
  factions: 'factions',
  relationships: 'relationships',
  intrigues: 'intrigues',
  story_entries: 'storyEntries',
  game_phases: 'phases',
  message_templates: 'messageTemplates',
  reminders: 'reminders',
};

/** Each item, as its list's name when a model wrote it. */
async function generatedIn(user, eventId) {
  const lists = Object.values(ORIGINS);
  const event = await user.event(eventId, lists.map((list) => `${list} { isGenerated }`).join(' '));
  return lists.flatMap((list) =>
    [event[list]].flat().flatMap(({ isGenerated }) => (isGenerated ? list : [])),
  );
}

async function moveElsewhere({ owner, eventId }) {
  const { bytes } = await exportAs(owner, eventId);
  const heir = await elsewhere.user({ role: 'ORGANIZER' });
  const { id, message } = await importAs(heir, bytes, elsewhere);
  expect(message).toBeUndefined();
  expect(await gameOf(heir, id)).toEqual(await gameOf(owner, eventId));
  return { bytes, heir, id };
}

test('a game moves to another instance whole, private and undated, without its people', async () => {
  const game = await buildWrittenGame(app);
  const { bytes, heir, id } = await moveElsewhere(game);
  for (const left of ['LEFT-OUT', game.owner.id, game.players[0].id, game.registrations[0].id, '2027'])
    expect(
      contentOf(bytes).replace(/\w{8}(-\w{4}){3}-\w{12}/g, (one) => (one === left ? one : '')),
    ).not.toContain(left);

  const copy = await heir.event(
    id,
    'visibility eventDate coverUrl tiers { accessCode } characters { writer { id } attachments { id } }',
  );
  expect(copy).toMatchObject({
    visibility: 'PRIVATE',
    eventDate: null,
    coverUrl: expect.any(String),
    tiers: [{ accessCode: null }, { accessCode: expect.any(String) }],
    characters: [{ writer: null }, { writer: null }],
  });
  const letter = await download(elsewhere, heir, `/story-files/${copy.characters[1].attachments[0].id}`);
  expect(letter.bytes).toEqual(PDF);
  const journal = "SELECT action FROM audit_entries WHERE action LIKE 'archive.%' AND event_id = $1";
  expect(await app.sql(journal, [game.eventId])).toEqual([{ action: 'archive.exported' }]);
});

test('what a model wrote is still marked so in an archive and in a duplicate', async () => {
  const game = await buildWrittenGame(app);
  const { owner, eventId } = game;
  for (const table of Object.keys(ORIGINS)) {
    const row = table === 'characters' ? "name = 'Łukasz'" : 'TRUE';
    await app.sql(`UPDATE ${table} SET is_generated = ${row} WHERE event_id = $1`, [eventId]);
  }
  const { heir, id } = await moveElsewhere(game);
  expect(await generatedIn(heir, id)).toEqual(Object.values(ORIGINS));
  const copy = await owner.call('duplicateEvent', { id: eventId }, 'id');
  expect(await generatedIn(owner, copy.id)).toEqual(Object.values(ORIGINS));
});

const castingOf = (user, eventId) =>
  user.call(
    'casting',
    { eventId },
    `areWishesOpen themes { name isOffered } tiers { name plays } roles { character { isRequired isForAdults } }
     players { id } proposals { id }`,
  );

const CASTING = {
  areWishesOpen: false,
  themes: ['Deuil', 'Noyade'].map((name) => ({ name, isOffered: true })),
  tiers: [
    { name: 'PJ', plays: 'ANY' },
    { name: 'PNJ', plays: 'NON_PLAYER' },
  ],
  roles: [
    { character: { isRequired: true, isForAdults: false } },
    { character: { isRequired: false, isForAdults: true } },
  ],
  players: [],
  proposals: [],
};

/** The settings of `CASTING`, and what must stay behind: open wishes, a player's own, their rules and a proposal. */
async function addCasting({ owner, eventId, players, registrations: [{ id: registrationId }] }) {
  const { characters, tiers } = await owner.event(eventId, 'characters { id } tiers { id }');
  const [maelle, lukasz] = characters.map(({ id }) => id);
  await owner.call('updateCharacter', { id: maelle, input: { isRequired: true } });
  await owner.call('updateCharacter', { id: lukasz, input: { isForAdults: true } });
  await owner.call('setTierPlays', { tierId: tiers[0].id, plays: 'ANY' });
  await owner.call('updateCasting', { eventId, areWishesOpen: true, themes: ['Deuil', 'Noyade'] });
  const input = { choiceIds: [lukasz], themes: ['LEFT-OUT theme'], avoided: ['LEFT-OUT person'] };
  await players[0].call('saveWishes', { registrationId, input });
  await owner.call('updatePlayerRules', { registrationId, input: { pinnedId: maelle, bannedIds: [lukasz] } });
  await owner.call('proposeCast', { eventId, kind: 'BY_HAND' });
}

test('an archive and a duplicate keep the casting’s settings, but no wish, rule or proposal', async () => {
  const game = await buildWrittenGame(app);
  const { owner, eventId, registrations } = game;
  await addCasting(game);
  const { bytes, heir, id } = await moveElsewhere(game);
  expect(contentOf(bytes)).not.toMatch(new RegExp(`LEFT-OUT|${registrations[0].id}`));
  expect(await castingOf(heir, id)).toEqual(CASTING);
  const copy = await owner.call('duplicateEvent', { id: eventId }, 'id');
  expect(await castingOf(owner, copy.id)).toEqual(CASTING);
  for (const table of ['wishes', 'player_rules', 'cast_proposals']) {
    const eventsIn = (instance) => instance.sql(`SELECT event_id FROM ${table}`);
    expect([table, await eventsIn(app), await eventsIn(elsewhere)]).toEqual([
      table,
      [{ event_id: eventId }],
      [],
    ]);
  }
});

test('any texts come back as they were', async () => {
  const text = fc.string({ unit: 'binary', maxLength: 30 }).map((one) => `a${one.replaceAll('\0', '')}`);
  const texts = fc.array(text, { maxLength: 3 });
  const character = fc.record(
    {
      name: text.map((one) => one.replace(/[\r\n]/g, '')),
      description: text,
      masterNotes: text,
      secrets: texts,
      motivations: texts,
      isInWhoIsWho: fc.boolean(),
      kind: fc.constantFrom('PLAYER', 'NON_PLAYER'),
    },
    { requiredKeys: ['name'] },
  );
  const property = fc.asyncProperty(fc.array(character, { maxLength: 5 }), async (cast) => {
    const game = await buildEvent(app);
    for (const input of cast) await game.owner.call('createCharacter', { eventId: game.eventId, input });
    await moveElsewhere(game);
  });
  await fc.assert(property, { seed: 1788, numRuns: 6 });
});

test('an archive of format 1 still opens, even zipped again from its folder', async () => {
  const user = await app.user({ role: 'ORGANIZER' });
  const game = await gameOf(user, (await importAs(user, FORMAT_1)).id);
  const [maelle, lukasz] = game.characters;
  expect(game).toMatchObject({
    title: 'Le Sel et l’Œil',
    tiers: [{ name: 'PJ', priceCents: 40_00 }, { name: 'PNJ' }],
    questions: [{ tierIds: [game.tiers[0].id] }, { conditionQuestionId: game.questions[0].id }, {}],
    characters: [
      { secrets: ['Elle doit 100 €.'] },
      { name: 'Łukasz', attachments: [{ name: 'Lettre.pdf' }] },
    ],
    factions: [{ members: [{ isSecret: true, character: { id: lukasz.id } }] }],
    intrigues: [{ parts: [{ text: 'Fraude.' }, { text: 'Enquête.' }] }],
    phases: [{ startTime: '21:30', characters: [{ id: maelle.id }] }],
    reminders: [{ daysBefore: 1 }],
  });
  expect(lukasz.background).toContain(`@[Maëlle](${maelle.id})`);

  const rezipped = zipSync({ Jeu: unzipSync(FORMAT_1), '__MACOSX/Jeu/._manifest.json': strToU8('x') });
  expect(await gameOf(user, (await importAs(user, rezipped)).id)).toEqual(game);

  const entries = Object.entries(unzipSync(FORMAT_1));
  const onWindows = zipSync(
    Object.fromEntries(entries.map(([path, bytes]) => [`Jeu/${path}`.replaceAll('/', '\\'), bytes])),
  );
  expect(await gameOf(user, (await importAs(user, onWindows)).id)).toEqual(game);
});

test('an archive of format 2 opens as that of format 1, and says what a model wrote', async () => {
  const user = await app.user({ role: 'ORGANIZER' });
  const [first, second] = [(await importAs(user, FORMAT_1)).id, (await importAs(user, FORMAT_2)).id];
  expect(await gameOf(user, second)).toEqual(await gameOf(user, first));
  expect(await generatedIn(user, first)).toEqual([]);
  expect(await generatedIn(user, second)).toEqual(Object.values(ORIGINS));
});

test('an archive and a duplicate keep what a single price plays', async () => {
  const owner = await app.user({ role: 'ORGANIZER' });
  const { id: eventId } = await owner.call('createEvent', { input: { title: 'Prix unique' } }, 'id');
  const [{ id: tierId }] = (await owner.call('casting', { eventId }, 'tiers { id }')).tiers;
  await owner.call('setTierPlays', { tierId, plays: 'ANY' });
  const copy = await owner.call('duplicateEvent', { id: eventId }, 'id');
  const { heir, id } = await moveElsewhere({ owner, eventId });
  for (const { tiers } of [await castingOf(owner, copy.id), await castingOf(heir, id)])
    expect(tiers).toEqual([{ name: null, plays: 'ANY' }]);
});

test('an archive of format 3 opens as the former ones, which have no casting settings', async () => {
  const user = await app.user({ role: 'ORGANIZER' });
  const [second, third] = [(await importAs(user, FORMAT_2)).id, (await importAs(user, FORMAT_3)).id];
  expect(await gameOf(user, third)).toEqual(await gameOf(user, second));
  expect(await castingOf(user, third)).toEqual(CASTING);
  expect(await castingOf(user, second)).toMatchObject({
    themes: [],
    tiers: [{ plays: 'PLAYER' }, { plays: 'NON_PLAYER' }],
    roles: Array(2).fill({ character: { isRequired: false, isForAdults: false } }),
  });
});

const TERMS = {
  holdMinutes: 60,
  offlineMethods: ['TRANSFER', 'CHEQUE'],
  membershipCents: 10_00,
  acceptsDonations: true,
  depositCents: 15_00,
  graceDays: 7,
  balanceDaysBefore: 21,
  sendsReminders: false,
  refundSteps: [{ daysBefore: 1, percent: 50 }],
};

const termsOf = (user, eventId) =>
  user.event(eventId, `paymentTerms { ${Object.keys(TERMS)} { daysBefore percent } } payee { name }`);

test('an archive keeps the payment terms, and not who is paid', async () => {
  const game = await buildEvent(app);
  const { owner, eventId } = game;
  await owner.call('setPaymentTerms', { eventId, input: TERMS });
  await owner.call('setPayee', { eventId, input: { name: 'LEFT-OUT payee' } });
  const { bytes, heir, id } = await moveElsewhere(game);
  expect(await termsOf(heir, id)).toEqual({ paymentTerms: TERMS, payee: null });
  expect(contentOf(bytes)).not.toContain('LEFT-OUT');
});

/** What `addDocuments` writes. The tiers are #0 and #1, the characters #2 and #3, the faction #4, the place #5. */
const WITH_DOCUMENTS = {
  phases: [{ brief: 'Guettez @[Maëlle](#2).' }],
  documents: [
    {
      title: 'Consignes',
      audience: 'TIERS',
      tiers: [{ id: '#1' }],
      attachments: [{ name: 'Consignes.pdf' }],
    },
    { title: 'Pacte', audience: 'CHARACTERS', factions: [{ id: '#4' }], characters: [{ id: '#2' }] },
    { title: 'Clé', kind: 'OBJECT', holder: { id: '#3' }, masterNotes: 'Elle ouvre le grenier.' },
    { title: 'Aveu', kind: 'CLUE', isHeldBack: true, place: { id: '#5' }, text: '![Sceau](picture:#6)' },
    { title: 'Orphelin', tiers: [], characters: [], holder: null },
  ],
};

test('an archive and a duplicate keep documents and briefs, but no reveal, note or excused person', async () => {
  const game = await buildWrittenGame(app);
  const { owner, eventId, registrations } = game;
  await addDocuments(app, game);
  const original = await gameOf(owner, eventId, DOCUMENTS);
  expect(original).toMatchObject(WITH_DOCUMENTS);
  const { bytes, heir, id } = await moveElsewhere(game);
  expect(contentOf(bytes)).not.toMatch(new RegExp(`LEFT-OUT|${registrations[0].id}`));
  const duplicate = await owner.call('duplicateEvent', { id: eventId }, 'id');

  for (const [on, user, copyId] of [
    [elsewhere, heir, id],
    [app, owner, duplicate.id],
  ]) {
    expect(await gameOf(user, copyId, DOCUMENTS)).toEqual(original);
    const { documents } = await user.event(copyId, 'documents { text attachments { id } revealedTo { id } }');
    expect(documents.flatMap(({ revealedTo }) => revealedTo)).toEqual([]);
    expect((await user.call('gameLog', { eventId: copyId }, 'total')).total).toBe(0);
    const fileIds = [documents[0].attachments[0].id, /picture:(.+)\)/.exec(documents[3].text)[1]];
    expect((await download(on, user, `/story-files/${fileIds[0]}`)).bytes).toEqual(PDF);
    expect(await on.sql('SELECT event_id FROM story_files WHERE id = ANY($1)', [fileIds])).toEqual(
      fileIds.map(() => ({ event_id: copyId })),
    );
    expect(await on.sql('SELECT excused_ids FROM game_phases WHERE event_id = $1', [copyId])).toEqual([
      { excused_ids: [] },
    ]);
  }
});

test('an archive of format 4 opens as the former ones, which get the usual payment terms and no document', async () => {
  const user = await app.user({ role: 'ORGANIZER' });
  const [third, fourth] = [(await importAs(user, FORMAT_3)).id, (await importAs(user, FORMAT_4)).id];
  expect(await gameOf(user, fourth)).toEqual(await gameOf(user, third));
  expect(await castingOf(user, fourth)).toEqual(CASTING);
  expect((await termsOf(user, fourth)).paymentTerms).toEqual(TERMS);
  expect(await gameOf(user, fourth, DOCUMENTS)).toMatchObject(WITH_DOCUMENTS);
  expect(await gameOf(user, third, DOCUMENTS)).toMatchObject({ documents: [], phases: [{ brief: null }] });
  expect((await termsOf(user, third)).paymentTerms).toMatchObject({ membershipCents: 0, refundSteps: [] });
});

function tampered(change, bytes = FORMAT_1) {
  const entries = unzipSync(bytes);
  change(entries);
  return zipSync(entries, { level: 1 });
}

/** With checksums that are right. */
function rewritten(change, bytes?) {
  return tampered((entries) => {
    const [manifest, content] = ['manifest.json', 'event.json'].map((path) =>
      JSON.parse(strFromU8(entries[path])),
    );
    change({ ...content, content, manifest, entries });
    entries['event.json'] = strToU8(JSON.stringify(content));
    for (const path of Object.keys(manifest.sha256))
      manifest.sha256[path] = createHash('sha256').update(entries[path]).digest('hex');
    entries['manifest.json'] = strToU8(JSON.stringify(manifest));
  }, bytes);
}

/** `changes` takes the story. */
const withDocument = (index, changes) => () =>
  rewritten(({ story }) => Object.assign(story.documents[index], changes(story)), FORMAT_4);

const REFUSALS = [
  ['pas une archive Coulisses', () => Buffer.alloc(0)],
  ['pas une archive Coulisses', () => zipSync({ 'manifest.json': strToU8('{"name":"Autre"}') })],
  ['plus récente de Coulisses (format 5', () => rewritten(({ manifest }) => (manifest.version = 5))],
  ['abîmée', () => FORMAT_1.subarray(0, FORMAT_1.length / 2)],
  ['il lui manque le fichier « cover.jpg »', () => tampered((entries) => delete entries['cover.jpg'])],
  ['« event.json » a été modifié', () => tampered((entries) => entries['event.json'][99]++)],
  ['200 Mo une fois décompressée', () => tampered((entries) => (entries.zeros = new Uint8Array(201e6)))],
  ['1 000 000 de valeurs', () => rewritten(({ content }) => (content.tiers = Array(1e6).fill(0)))],
  ['limité à 200 factions', () => rewritten(({ story }) => (story.factions = Array(201).fill({})))],
  [
    '(personnage 2). Le nom du personnage est',
    () => rewritten(({ story }) => (story.characters[1].name = ' ')),
  ],
  ['« writerId » est inconnu', () => rewritten(({ story }) => (story.characters[0].writerId = randomUUID()))],
  ['« isSecret » est absent', () => rewritten(({ story }) => delete story.memberships[0].isSecret)],
  [
    '(relation 1). Un lien',
    () => rewritten(({ story }) => (story.relationships[0].characterAId = randomUUID())),
  ],
  ['« isGenerated » est absent ou mal', () => rewritten(({ story }) => (story.factions[0].isGenerated = 1))],
  ['« isRequired » est absent ou mal', () => rewritten(({ story }) => (story.characters[0].isRequired = 1))],
  ['(tarif 1)', () => rewritten(({ tiers }) => (tiers[0].plays = 'ALL'))],
  ['(thème 2). Le thème', () => rewritten(({ content }) => (content.wishThemes = ['Deuil', ' ']))],
  [
    '(conditions de paiement)',
    () => rewritten(({ content }) => (content.paymentTerms = { ...TERMS, graceDays: 0 })),
  ],
  [
    '« collectsOnline » est inconnu',
    () => rewritten(({ content }) => (content.paymentTerms = { ...TERMS, collectsOnline: true })),
  ],
  ['(document 1). Un lien', withDocument(0, () => ({ tierIds: [randomUUID()] }))],
  ['(document 2). Un lien', withDocument(1, ({ characters }) => ({ factionIds: [characters[1].id] }))],
  ['(document 3). Un lien', withDocument(2, () => ({ holderId: randomUUID() }))],
  ['(document 4). Un lien', withDocument(3, ({ phases }) => ({ placeId: phases[0].id }))],
  ['(document 5). Un lien', withDocument(4, () => ({ characterIds: [randomUUID()] }))],
  [
    '(document 2). Un élément y figure deux fois',
    withDocument(1, ({ factions: [{ id }] }) => ({ factionIds: [id, id] })),
  ],
  ['pas les deux', withDocument(2, ({ entries }) => ({ placeId: entries[0].id }))],
  ['(document 1). Indiquez qui lit', withDocument(0, () => ({ audience: 'ALL' }))],
  ['(fichier 5). Un lien', () => rewritten(({ story }) => story.documents.shift(), FORMAT_4)],
  ['deux fois', () => rewritten(({ story }) => story.parts.push(story.parts[0]))],
  [
    'pas une image lisible',
    () => rewritten(({ entries, story }) => (entries[`files/${story.files[0].id}.jpg`] = PDF)),
  ],
  ['(tarif 2). Un autre tarif', () => rewritten(({ tiers }) => (tiers[1].name = 'pj'))],
  ['(question 1). Une condition', () => rewritten(({ questions }) => questions.shift())],
];

test.each(REFUSALS)('a refused archive leaves nothing: %s', async (cause, build) => {
  const user = await app.user({ role: 'ORGANIZER' });
  const counts = () =>
    app.sql(
      `SELECT ${['events', 'tiers', 'files', 'characters', 'audit_entries'].map((table) => `(SELECT count(*) FROM ${table}) AS ${table}`)}`,
    );
  const before = await counts();
  expect((await importAs(user, build())).message).toContain(cause);
  expect(await counts()).toEqual(before);
});

test('those who may duplicate an event export it, with only what they may read', async () => {
  const game = await buildWrittenGame(app);
  const narrowed = (area) => joinTeam(app, game, { role: 'ORGANIZER', areas: [area] });
  const writer = await narrowed('STORY');
  const viewers = [
    [app.guest, 401],
    [await app.user({ role: 'ORGANIZER' }), 403],
    [game.players[0], 403],
    [await joinTeam(app, game, { role: 'GAME_MASTER' }), 403],
    [await narrowed('MESSAGES'), 403],
    [await app.apiToken(game.owner), 200],
    [await app.user({ role: 'ADMIN' }), 200],
  ];
  for (const [viewer, status] of viewers) expect((await exportAs(viewer, game.eventId)).status).toBe(status);
  expect(JSON.parse(contentOf((await exportAs(writer, game.eventId)).bytes))).toMatchObject({
    story: { characters: [{}, {}] },
    teamColumns: [],
    templates: [],
    reminders: [],
  });
  const hidden = await buildEvent(app, { visibility: 'PRIVATE' });
  expect((await exportAs(writer, hidden.eventId)).status).toBe(404);
});

test('importing takes the right to create an event, and one of the month’s', async () => {
  const organizer = await app.user({ role: 'ORGANIZER' });
  const viewers = [
    [app.guest, 401],
    [await app.user(), 403],
    [await app.apiToken(organizer), 403],
    [await app.apiToken(organizer, { canWrite: true }), 200],
    [await app.user({ role: 'ADMIN' }), 200],
  ];
  for (const [viewer, status] of viewers) expect((await importAs(viewer, FORMAT_1)).status).toBe(status);
  expect((await importAs(organizer, Buffer.alloc(100_000_001))).message).toContain('dépasse 100 Mo');
  for (let made = 1; made < 5; made++) await organizer.call('createEvent', { input: { title: 'Encore' } });
  expect((await importAs(organizer, FORMAT_1)).message).toContain('Limite mensuelle');
});
