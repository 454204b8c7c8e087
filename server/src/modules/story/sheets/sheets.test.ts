import { joinTeam, PASSWORD, passwordHash, plain } from '../../../../test/harness/builders.js';
import { textOfPdf } from '../../../../test/harness/pdf.js';
import { buildGame, getAs, mention } from '../../../../test/harness/story.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

const WHOLE = `stage name description costume contentTags background motivations secrets intrigueTexts
  factions { name description membersText isSecret fellows } relationships { name text }`;
const CHANGES = 'id changes { label before after }';
const subjects = async () => (await app.mails()).map(({ subject }) => subject.split(' – ')[0]);

test('a teaser holds what is needed to sew, the full sheet the rest, and the preview is each of them', async () => {
  const orme = {
    name: 'Orme',
    description: 'Berger',
    costume: 'Cape',
    contentTags: ['deuil'],
    masterNotes: 'Menteur',
  };
  const game = await buildGame(
    app,
    { ...orme, background: 'Banni', motivations: ['Fuir'], secrets: ['Poison'] },
    { name: 'Pie' },
  );
  const { owner, ids, add, publish, sheetOf } = game;
  const members = (isSecret) => ids.map((characterId) => ({ characterId, isSecret }));
  await add('Faction', {
    name: 'Guet',
    description: 'Veille',
    membersText: 'Mot de passe',
    members: members(false),
  });
  await add('Faction', { name: 'Cabale', members: members(true) });
  await add('Intrigue', {
    title: 'Dette',
    phases: ['Aveu'],
    parts: [{ characterId: ids[0], text: 'Tu dois' }],
  });
  await add('Relationship', { characterAId: ids[0], characterBId: ids[1], textA: 'Ta sœur' });
  const preview = (stage) => owner.call('sheetPreview', { characterId: ids[0], stage }, WHOLE);

  await publish({ stage: 'TEASER', characterIds: [ids[0]] });
  const teaser = await sheetOf(0, WHOLE);
  expect(teaser).toEqual({
    ...{ stage: 'TEASER', name: 'Orme', description: 'Berger', costume: 'Cape', contentTags: ['deuil'] },
    ...{ background: null, motivations: [], secrets: [], intrigueTexts: [], relationships: [] },
    factions: [{ name: 'Guet', description: 'Veille', membersText: null, isSecret: false, fellows: [] }],
  });
  expect([await preview('TEASER'), await sheetOf(1, 'id'), await subjects()]).toEqual([
    teaser,
    undefined,
    ['Découvrez votre personnage'],
  ]);

  await publish({ characterIds: [ids[0]] });
  const full = await sheetOf(0, WHOLE);
  expect(full).toMatchObject({
    stage: 'FULL',
    motivations: ['Fuir'],
    secrets: ['Poison'],
    intrigueTexts: ['Tu dois'],
  });
  expect(JSON.stringify(full)).not.toMatch(/Menteur|Aveu|Dette/);
  expect([await preview('FULL'), await subjects()]).toEqual([full, ['Votre fiche de personnage est prête']]);

  await publish({ stage: 'TEASER' });
  expect([await sheetOf(0, WHOLE), await sheetOf(1, 'stage')]).toEqual([full, { stage: 'TEASER' }]);
});

test('sheets agree with the gender played and follow a rename, so a recast needs no rewriting', async () => {
  const { owner, ids, registrations, edit, publish, sheetOf } = await buildGame(
    app,
    { name: 'Orme', background: 'Tu es {né|née|né·e} ici.' },
    { name: 'Pie', gender: 'FEMALE' },
  );
  await edit(ids[1], {
    background: `{Seul|Seule|Seul·e}, tu attends ${mention(ids[0])} : {il|elle|iel@${ids[0]}} tarde.`,
  });
  const cast = (index, gender) =>
    owner.call('assignCharacter', { characterId: ids[0], registrationId: registrations[index].id, gender });
  const read = async (...indexes) => {
    await publish();
    return Promise.all(indexes.map(async (index) => (await sheetOf(index, 'background'))?.background));
  };
  expect(await read(0, 1)).toEqual(['Tu es né·e ici.', 'Seule, tu attends Orme : iel tarde.']);
  await cast(0, 'MALE');
  expect(await sheetOf(0, 'name')).toEqual({ name: 'Orme' });
  expect(await read(0, 1)).toEqual(['Tu es né ici.', 'Seule, tu attends Orme : il tarde.']);
  await cast(2, 'FEMALE');
  await edit(ids[0], { name: '*Ormelle*' });
  expect(await read(0, 1, 2)).toEqual([
    undefined,
    'Seule, tu attends \\*Ormelle\\* : elle tarde.',
    'Tu es née ici.',
  ]);
  expect(await owner.call('sheetPreview', { characterId: ids[0], gender: 'MALE' }, 'background')).toEqual({
    background: 'Tu es né ici.',
  });
});

test('a broken mark holds back that sheet alone, and says why', async () => {
  const { owner, eventId, ids, publish, sheetOf } = await buildGame(
    app,
    { name: 'Orme', secrets: ['Tu es {né|née} ici.'] },
    { name: 'Pie' },
  );
  const refusal = async (args) => plain((await owner.tryCall('publishSheets', { eventId, ...args })).message);
  const cause = 'L’accord « {né|née} » est incomplet (Secret) : il faut trois formes, comme {il|elle|iel}.';
  expect(await refusal({ characterIds: ids })).toBe(`La fiche « Orme » ne peut pas être publiée. ${cause}`);
  expect(await sheetOf(1, 'name')).toBeUndefined();
  await publish();
  expect([await sheetOf(0, 'name'), await sheetOf(1, 'name')]).toEqual([undefined, { name: 'Pie' }]);
  expect(await refusal({})).toContain(cause);
  expect(plain((await owner.call('character', { id: ids[0] }, 'sheetProblem')).sheetProblem)).toBe(cause);
  await publish({ stage: 'TEASER' });
  expect(await sheetOf(0, 'name')).toEqual({ name: 'Orme' });
});

test('a player sees what changed since the last version that they read, and the team who has read', async () => {
  const { owner, players, ids, edit, publish, sheetOf } = await buildGame(app, {
    name: 'Orme',
    secrets: ['Un', 'Deux'],
  });
  const open = async () => players[0].call('markSheetRead', await sheetOf(0, 'id'), CHANGES);
  const desk = async () =>
    (await owner.call('character', { id: ids[0] }, 'assignments { readAt sheet { isRead } }')).assignments[0];
  const republish = async (input) => (await edit(ids[0], input)) && publish();
  await publish({ stage: 'TEASER' });
  expect([await desk(), (await open()).changes]).toEqual([{ readAt: null, sheet: { isRead: false } }, []]);
  await republish({ costume: 'Cape' });
  expect((await open()).changes).toEqual([{ label: 'Costume', before: null, after: 'Cape' }]);
  expect(await desk()).toEqual({ readAt: app.now.toISOString(), sheet: { isRead: true } });

  await republish({ secrets: ['Deux', 'Jamais lu'] });
  await republish({ secrets: ['Deux', 'Trois'], costume: null });
  const changes = [
    { label: 'Secret', before: 'Un', after: 'Trois' },
    { label: 'Costume', before: 'Cape', after: null },
  ];
  expect([(await desk()).sheet, (await sheetOf(0, CHANGES)).changes]).toEqual([{ isRead: false }, changes]);
  // A reload must not lose them.
  expect([(await open()).changes, (await open()).changes]).toEqual([changes, changes]);
});

test('a withdrawn sheet leaves no trace, even in what changed or in the data export', async () => {
  const {
    owner,
    eventId,
    players: [player],
    ids,
    edit,
    publish,
    sheetOf,
  } = await buildGame(app, { name: 'Orme', secrets: ['Erreur'] });
  await publish();
  const { id } = await player.call('markSheetRead', await sheetOf(0, 'id'), 'id');
  await owner.call('withdrawSheets', { eventId, characterIds: ids });
  await app.sql('UPDATE users SET password_hash = $2 WHERE id = $1', [player.id, await passwordHash()]);
  expect([
    await sheetOf(0, 'id'),
    await player.call('myRoles', {}, 'total'),
    (await player.tryCall('markSheetRead', { id })).code,
  ]).toEqual([undefined, { total: 0 }, 'NOT_FOUND']);
  expect(await player.call('exportMyData', { password: PASSWORD })).not.toContain('Erreur');
  await edit(ids[0], { secrets: ['Vrai'] });
  await publish();
  expect(await sheetOf(0, 'secrets isRead changes { before }')).toEqual({
    secrets: ['Vrai'],
    isRead: false,
    changes: [],
  });
});

test('a scheduled release leaves once, with the story as it then stands, even if its author has left', async () => {
  const game = await buildGame(app, { name: 'Orme' }, { name: 'Pie', costume: '{a|b}' });
  const { owner, eventId, ids, edit, sheetOf } = game;
  const writer = await joinTeam(app, game, { role: 'ORGANIZER' });
  const schedule = (at, args = {}) =>
    writer.tryCall('scheduleSheets', { eventId, at, ...args }, 'sheetReleases { id }');
  expect(Object.keys((await schedule(app.now)).fields)).toEqual(['at']);
  const [cancelled] = (await schedule('2027-03-10T09:30:00Z')).data.scheduleSheets.sheetReleases;
  await schedule('2027-03-10T10:00:00Z', { stage: 'TEASER' });
  await owner.call('cancelSheetRelease', cancelled);
  await edit(ids[0], { name: 'Ormeau' });
  await app.sql('DELETE FROM team_members WHERE user_id = $1', [writer.id]);
  app.advance({ minutes: 59 });
  await app.sweep();
  expect(await sheetOf(0, 'name')).toBeUndefined();
  app.advance({ minutes: 1 });
  await Promise.all([app.sweep(), app.sweep()]);
  expect([await sheetOf(0, 'name stage'), await sheetOf(1, 'name')]).toEqual([
    { name: 'Ormeau', stage: 'TEASER' },
    undefined,
  ]);
  expect((await subjects()).map(plain).sort()).toEqual(['1 fiche non publiée', 'Découvrez votre personnage']);
  expect(await owner.event(eventId, 'sheetReleases { id }')).toEqual({ sheetReleases: [] });
});

test('the « Qui est qui » shows published sheets once it is open, less a character left out after casting', async () => {
  const { owner, eventId, players, ids, edit, publish } = await buildGame(
    app,
    { name: 'Orme' },
    { name: 'La Pie' },
    { name: 'Brouillon' },
  );
  const seen = async () => {
    const { viewerCanReadWhoIsWho, whoIsWho } = await players[3].event(
      eventId,
      'viewerCanReadWhoIsWho whoIsWho { name playerName }',
    );
    return [viewerCanReadWhoIsWho, ...whoIsWho.map(({ name, playerName }) => `${name}, ${playerName}`)];
  };
  await publish({ characterIds: ids.slice(0, 2), stage: 'TEASER' });
  await edit(ids[0], { name: 'Pas encore publié' });
  expect(await seen()).toEqual([false]);
  await owner.call('setWhoIsWhoOpen', { eventId, isOpen: true });
  expect(await seen()).toEqual([true, 'La Pie, Maud Perrin', 'Orme, Maud Perrin']);
  await edit(ids[1], { isInWhoIsWho: false });
  expect(await seen()).toEqual([true, 'Orme, Maud Perrin']);
  expect((await app.guest.tryCall('event', { id: eventId }, 'whoIsWho { name }')).code).toBe('FORBIDDEN');
});

test('every view of the cast agrees as a player is moved to another role and back', async () => {
  const {
    owner,
    eventId,
    ids: [anselin],
    registrations: [{ id }],
    add,
    publish,
    sheetOf,
  } = await buildGame(app, { name: 'Anselin' });
  const orme = await add('Character', { name: 'Orme' });
  for (const [from, to, name] of [
    [anselin, orme, 'Orme'],
    [orme, anselin, 'Anselin'],
  ]) {
    await owner.call('assignCharacter', { characterId: from });
    await owner.call('assignCharacter', { characterId: to, registrationId: id });
    expect(await sheetOf(0, 'name')).toBeUndefined();
    await publish();
    const { characters, registration } = await owner.event(
      eventId,
      `characters { name assignments { id } } registration(id: "${id}") { characters { name } }`,
    );
    const taken = characters.filter(({ assignments }) => assignments.length > 0);
    expect([taken, registration.characters, [await sheetOf(0, 'name')]]).toMatchObject(
      Array(3).fill([{ name }]),
    );
  }
});

test('the « Qui est qui » tells nothing of a character who is left out, even through a mention', async () => {
  const { owner, eventId, players, ids, edit, publish } = await buildGame(
    app,
    { name: 'Orme' },
    { name: 'La Pie', gender: 'FEMALE' },
  );
  await edit(ids[0], {
    description: `Frère de ${mention(ids[1], 'La Pie')} : {il|elle|iel@${ids[1]}} rôde.`,
  });
  await publish();
  await owner.call('setWhoIsWhoOpen', { eventId, isOpen: true });
  const read = async () =>
    (await players[2].event(eventId, 'whoIsWho { description }')).whoIsWho.at(-1).description;
  expect(await read()).toBe('Frère de La Pie : elle rôde.');
  await edit(ids[1], { isInWhoIsWho: false });
  expect(await read()).toBe('Frère de quelqu’un : iel rôde.');
});

test.each(['before', 'after'])(
  'no view names the player of a character left out %s publishing',
  async (when) => {
    const { owner, eventId, players, registrations, ids, add, edit, publish } = await buildGame(
      app,
      { name: 'Orme', kind: 'NON_PLAYER' },
      { name: 'La Pie', isPublic: true },
    );
    const [fellow, hidden] = players;
    await app.sql("UPDATE users SET first_name = 'Zéphyrine' WHERE id = $1", [hidden.id]);
    const her = mention(ids[1], 'La Pie');
    await add('Faction', {
      name: 'Guilde',
      isPublic: true,
      members: ids.map((characterId) => ({ characterId })),
    });
    await add('Relationship', { characterAId: ids[0], characterBId: ids[1], textA: `Il craint ${her}.` });
    await add('GamePhase', {
      title: 'Bal',
      startTime: '15:00',
      durationMinutes: 60,
      characterIds: ids,
      brief: `Suivre ${her}.`,
    });
    await owner.call('setWhoIsWhoOpen', { eventId, isOpen: true });
    if (when === 'before') await edit(ids[1], { isInWhoIsWho: false });
    await publish();

    const [{ id: sheetId }] = (await fellow.registration(registrations[0].id, 'sheets { id }')).sheets;
    const { calendarUrl } = await app.guest.event(eventId, 'calendarUrl');
    // Each is asked alone, so that a refusal hides no other answer.
    const views = [
      'characters { name assignments { registration { id user { id displayName } } } }',
      'factions { members { character { name assignments { registration { id } } } } }',
      'relationships { id }',
      'phases { characters { assignments { registration { id } } } }',
      'registrations { id user { id displayName } }',
      'whoIsWho { name description playerName }',
      `myRegistration { sheets { ${WHOLE} } programme { title roleNames brief } }`,
    ];
    const printouts = [
      `sheets/${sheetId}.pdf`,
      `registrations/${registrations[0].id}/programme.pdf`,
      `characters/${ids[1]}.pdf`,
      `events/${eventId}/sheets.pdf`,
    ];
    async function sentTo(viewer) {
      const sent = [await viewer.tryCall('searchStory', { eventId, text: 'Pie' })];
      for (const view of views) sent.push(await viewer.tryCall('event', { id: eventId }, view));
      const texts = [JSON.stringify(sent)];
      for (const path of [
        `/events/${eventId}`,
        new URL(calendarUrl, app.url).pathname,
        ...printouts.map((file) => `/downloads/${file}`),
      ]) {
        const { bytes, headers } = await getAs(app, viewer, path);
        texts.push(
          headers.get('content-type') === 'application/pdf' ? await textOfPdf(bytes) : String(bytes),
        );
      }
      return texts.join();
    }
    const link = new RegExp(`Zéphyrine|${hidden.id}|${registrations[1].id}`);

    if (when === 'after') {
      expect(await sentTo(fellow)).toMatch(link);
      await edit(ids[1], { isInWhoIsWho: false });
    }
    for (const viewer of [fellow, app.guest]) {
      const sent = await sentTo(viewer);
      expect(sent).toMatch(/La Pie[^]*BEGIN:VEVENT/);
      expect(sent).not.toMatch(link);
      expect(sent).not.toMatch(/GRAPHQL_VALIDATION_FAILED/);
    }
  },
);

test('a scheduled release follows the event, and does not undo a withdrawal', async () => {
  const { owner, eventId, ids, publish, sheetOf } = await buildGame(app, { name: 'Orme' }, { name: 'Pie' });
  await publish({ characterIds: [ids[0]] });
  await owner.call('scheduleSheets', { eventId, at: '2027-04-22T18:00:00Z' });
  await owner.call('withdrawSheets', { eventId, characterIds: [ids[0]] });
  const { sheetReleases } = await owner.call(
    'updateEvent',
    { id: eventId, input: { eventDate: '2027-05-29T12:00:00Z' } },
    'sheetReleases { at }',
  );
  expect(sheetReleases).toEqual([{ at: '2027-05-22T18:00:00.000Z' }]);
  app.now = new Date(sheetReleases[0].at);
  await app.sweep();
  expect([await sheetOf(0, 'name'), await sheetOf(1, 'name')]).toEqual([undefined, { name: 'Pie' }]);
});

test('a deleted character is mentioned under their last name', async () => {
  const { owner, ids, edit } = await buildGame(
    app,
    { name: 'Orme' },
    { name: 'La Dame voilée', gender: 'FEMALE' },
  );
  await edit(ids[0], { background: `${mention(ids[1], 'Pie')} {il|elle|iel@${ids[1]}}` });
  await owner.call('deleteCharacter', { id: ids[1] });
  expect(await owner.call('sheetPreview', { characterId: ids[0] }, 'background')).toEqual({
    background: 'La Dame voilée elle',
  });
});
