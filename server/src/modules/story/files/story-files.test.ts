import sharp from 'sharp';
import { joinTeam, plain } from '../../../../test/harness/builders.js';
import {
  buildGame,
  getAs,
  inline,
  mention,
  pdfHolding,
  png,
  upload,
  uploadPicture,
} from '../../../../test/harness/story.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

const reads = async (user, id) => (await getAs(app, user, `/story-files/${id}`)).status === 200;

test('a dropped PDF makes a character, whose player alone reads it, from publishing to recast or removal', async () => {
  const { owner, eventId, players, registrations, publish, sheetOf } = await buildGame(app, { name: 'Pie' });
  const bytes = pdfHolding('Secret');
  const { id: characterId } = await upload(
    app,
    owner,
    `events/${eventId}/sheet`,
    '03_Łukasz_le Borgne.PDF',
    bytes,
  );
  const { name, attachments } = await owner.call(
    'character',
    { id: characterId },
    'name attachments { id name size }',
  );
  expect([name, attachments]).toMatchObject([
    'Łukasz le Borgne',
    [{ name: '03_Łukasz_le Borgne.pdf', size: bytes.length }],
  ]);
  const [{ id }] = attachments;
  const cast = (index) =>
    owner.call('assignCharacter', { characterId, registrationId: registrations[index].id });
  const readers = () => Promise.all([...players, app.guest].map((user) => reads(user, id)));

  await cast(1);
  await publish({ stage: 'TEASER' });
  expect(await readers()).toEqual([false, false, false]);
  await publish();
  expect(await readers()).toEqual([false, true, false]);
  const answer = await getAs(app, players[1], `/story-files/${id}`);
  expect([
    answer.bytes,
    answer.headers.get('cache-control'),
    answer.headers.get('content-disposition'),
  ]).toEqual([bytes, 'no-store', expect.stringMatching(/^attachment;/)]);

  await owner.call('deleteAttachment', { id });
  expect([await readers(), await sheetOf(1, 'attachments { id }')]).toEqual([
    [false, false, false],
    { attachments: [] },
  ]);
  await owner.call('restoreStoryItem', { eventId, id });
  expect(await readers()).toEqual([false, true, false]);
  await cast(0);
  expect(await readers()).toEqual([false, false, false]);
});

test('a corrected PDF takes its namesake’s place, and pictures of one name all stay', async () => {
  const { owner, players, ids, publish, sheetOf } = await buildGame(app, { name: 'Pie' });
  const attach = async (name, bytes) =>
    (await upload(app, owner, `characters/${ids[0]}/attachment`, name, bytes)).id;
  const wrong = await attach('Pie.pdf', pdfHolding('Le secret d’un autre'));
  const kept = [await attach('Plan.pdf', pdfHolding('Plan')), await attach('image.png', await png())];
  await publish();
  await players[0].call('markSheetRead', await sheetOf(0, 'id'));
  kept.push(await attach('image.png', await png()), await attach('Pie.pdf', pdfHolding('Le sien')));
  expect(await reads(players[0], wrong)).toBe(false);
  await publish();
  const { attachments, changes } = await sheetOf(0, 'attachments { id } changes { after }');
  expect(attachments.map(({ id }) => id)).toEqual(kept);
  expect(changes).toContainEqual({ after: expect.stringContaining('Pie') });
});

test('a picture is read by those who read a text that shows it, and never from another event', async () => {
  const { owner, eventId, players, ids, edit, publish } = await buildGame(app, { name: 'Orme' });
  const other = await buildGame(app, { name: 'Pie' });
  const id = await uploadPicture(app, owner, eventId);
  const readers = () =>
    Promise.all([owner, ...players, app.guest, other.players[0]].map((user) => reads(user, id)));
  await other.edit(other.ids[0], { isPublic: true, description: inline(id) });
  await other.publish();
  expect(
    Object.keys(
      (await other.owner.tryCall('updateCharacter', { id: other.ids[0], input: { portraitId: id } })).fields,
    ),
  ).toEqual(['portraitId']);

  await edit(ids[0], { isPublic: true, background: inline(id) });
  expect(await readers()).toEqual([true, false, false, false, false]);
  await publish();
  expect(await readers()).toEqual([true, true, false, false, false]);
  await edit(ids[0], { isPublic: false, portraitId: id });
  await publish();
  await owner.call('setWhoIsWhoOpen', { eventId, isOpen: true });
  expect(await readers()).toEqual([true, true, true, false, false]);
  await owner.call('updateUniverse', { eventId, input: { context: inline(id) } });
  expect(await readers()).toEqual([true, true, true, true, true]);
  await owner.call('updateEvent', { id: eventId, input: { visibility: 'PRIVATE' } });
  expect(await readers()).toEqual([true, true, true, false, false]);
});

test('uploads are for writers, and a bad file is refused by name', async () => {
  const game = await buildGame(app, { name: 'Orme' });
  const { owner, eventId, ids, players } = game;
  const attachment = `characters/${ids[0]}/attachment`;
  const paths = [
    attachment,
    `factions/${await game.add('Faction', { name: 'Guet' })}/attachment`,
    `events/${eventId}/sheet`,
    `events/${eventId}/picture`,
  ];
  const denied = [
    [app.guest, 401],
    [players[0], 403],
    [await joinTeam(app, game, { role: 'GAME_MASTER' }), 403],
    [await joinTeam(app, game, { role: 'ORGANIZER', areas: ['MONEY'] }), 403],
    [await app.apiToken(owner), 403],
  ];
  for (const [user, status] of denied)
    for (const path of paths)
      expect((await upload(app, user, path, 'a.pdf', pdfHolding(''))).status).toBe(status);

  const refusal = async (path, name, text) =>
    plain((await upload(app, owner, path, name, Buffer.from(text))).message);
  expect([
    await refusal(attachment, 'a.pdf', '<html>'),
    await refusal(attachment, 'a.pdf', '%PDF-1.4 coupé'),
    await refusal(attachment, 'a.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>'),
    await refusal(paths[2], 'a.docx', 'PK'),
  ]).toEqual([
    'Le fichier « a.pdf » n’est pas un PDF.',
    'Le fichier « a.pdf » est un PDF incomplet ou endommagé.',
    'Le fichier « a.svg » n’est ni un PDF ni une image lisible.',
    'Le fichier « a.docx » n’est pas un PDF.',
  ]);
  expect(await app.sql('SELECT id FROM files WHERE event_id = $1', [eventId])).toEqual([]);

  const { id } = await upload(app, owner, paths[3], 'plan.png', await png(2800, 700));
  expect(await sharp((await getAs(app, owner, `/story-files/${id}`)).bytes).metadata()).toMatchObject({
    width: 1400,
    height: 350,
  });
});

test('a duplicate has its own story: mentions, marks, places and files lead into the copy', async () => {
  const { owner, eventId, ids, add, edit } = await buildGame(
    app,
    { name: 'Orme', writingStatus: 'DONE' },
    { name: 'Pie', gender: 'FEMALE' },
  );
  const picture = await uploadPicture(app, owner, eventId);
  await upload(app, owner, `characters/${ids[0]}/attachment`, 'lettre.pdf', pdfHolding('Lettre'));
  await edit(ids[0], {
    portraitId: picture,
    writerId: owner.id,
    background: `${mention(ids[1])} {il|elle|iel@${ids[1]}} ${inline(picture)}`,
  });
  const placeId = await add('StoryEntry', { kind: 'PLACE', title: 'Cave' });
  await add('GamePhase', {
    title: 'Aveu',
    startTime: '21:00',
    durationMinutes: 30,
    placeId,
    characterIds: ids,
  });
  await add('MessageTemplate', { title: 'Bienvenue', content: 'Bonjour' });
  await owner.call('updateUniverse', { eventId, input: { context: 'Hiver' } });
  await owner.call('setWhoIsWhoOpen', { eventId, isOpen: true });

  const {
    characters: [orme, pie],
    ...copy
  } = await owner.call(
    'duplicateEvent',
    { id: eventId },
    `isWhoIsWhoOpen universe { context } messageTemplates { title } phases { place { title } characters { name } }
     characters { id portraitId writingStatus writer { id } assignments { id } attachments { id } }`,
  );
  expect(copy).toEqual({
    isWhoIsWhoOpen: false,
    universe: { context: 'Hiver' },
    messageTemplates: [{ title: 'Bienvenue' }],
    phases: [{ place: { title: 'Cave' }, characters: [{ name: 'Orme' }, { name: 'Pie' }] }],
  });
  expect(orme).toMatchObject({ writingStatus: 'DONE', writer: null, assignments: [] });
  await edit(pie.id, { name: 'Pivert' });
  expect(orme.portraitId).not.toBe(picture);
  expect(await owner.call('sheetPreview', { characterId: orme.id }, 'background')).toEqual({
    background: `Pivert elle ${inline(orme.portraitId)}`,
  });
  expect((await getAs(app, owner, `/story-files/${orme.attachments[0].id}`)).bytes).toEqual(
    pdfHolding('Lettre'),
  );
});
