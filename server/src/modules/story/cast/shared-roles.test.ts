import { plain } from '../../../../test/harness/builders.js';
import { buildGame, mention } from '../../../../test/harness/story.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

/** The first two players share a PNJ, in two genders. The second also has a PJ, and the third nothing. */
async function setUp() {
  const game = await buildGame(
    app,
    { name: 'Garde', kind: 'NON_PLAYER', description: '{Armé|Armée|Armé·e}.' },
    { name: 'Orme' },
  );
  const { owner, registrations, ids } = game;
  const share = (characterId, index, gender?) =>
    owner.tryCall('assignCharacter', {
      characterId,
      registrationId: registrations[index].id,
      gender,
      keepOthers: true,
    });
  await share(ids[0], 0, 'MALE');
  app.advance({ minutes: 1 });
  await share(ids[0], 1, 'FEMALE');
  return { ...game, share, guardId: ids[0], ormeId: ids[1] };
}

test('each player of a shared PNJ has a sheet in their own gender, and others read the role’s own', async () => {
  const { owner, eventId, players, registrations, guardId, ormeId, edit, publish } = await setUp();
  await edit(ormeId, { description: `{Il|Elle|Iel@${guardId}} te suit.` });
  const late = async () =>
    (await owner.call('storyFindings', { eventId }, 'kind')).filter(
      ({ kind }) => kind === 'UNPUBLISHED_CHANGES',
    );
  expect(await late()).toHaveLength(2);
  await publish();
  expect(await late()).toEqual([]);
  const read = async (index) =>
    (await players[index].registration(registrations[index].id, 'sheets { description }')).sheets;
  const descriptionsIn = (rows) => rows.map(({ description }) => description);
  expect([await read(0), await read(1)].map(descriptionsIn)).toEqual([['Armé.'], ['Iel te suit.', 'Armée.']]);
  const { whoIsWho } = await owner.event(eventId, 'whoIsWho { description }');
  expect(descriptionsIn(whoIsWho).sort()).toEqual(['Armé.', 'Armée.', 'Iel te suit.']);
});

test('only a PNJ is shared, one player leaves it without the others, and recasting it takes it from all', async () => {
  const { owner, eventId, players, registrations, guardId, ormeId, share, publish, sheetOf } = await setUp();
  await publish();
  await app.sql("UPDATE users SET first_name = 'Idir' WHERE id = $1", [players[0].id]);
  const makePlayer = () => owner.tryCall('updateCharacter', { id: guardId, input: { kind: 'PLAYER' } });
  const roles = async () =>
    (await owner.call('character', { id: guardId }, 'assignments { id sheetStatus registration { id } }'))
      .assignments;
  expect((await share(ormeId, 2)).code).toBe('INVALID_STATE');
  expect((await makePlayer()).fields).toHaveProperty('kind');

  const [first, second] = await roles();
  for (let count = 0; count < 2; count++) await owner.call('endAssignment', { id: first.id });
  expect([await sheetOf(0, 'name'), await roles()]).toEqual([undefined, [second]]);
  const { items } = await owner.call('eventHistory', { eventId }, 'items { summary }');
  expect(items.map(({ summary }) => plain(summary)).filter((summary) => summary.includes('retiré'))).toEqual([
    'a retiré le rôle « Garde » à Idir Perrin',
  ]);

  await share(guardId, 0);
  await owner.call('assignCharacter', { characterId: guardId, registrationId: registrations[2].id });
  expect(await roles()).toMatchObject([
    { registration: { id: registrations[2].id }, sheetStatus: 'UNPUBLISHED' },
  ]);
  expect((await makePlayer()).errors).toBeUndefined();
});

test('clashes follow the person through their roles, and a programme holds their published PNJ’s phases', async () => {
  const { owner, eventId, players, registrations, guardId, ormeId, add, share, publish } = await setUp();
  const wolfId = await add('Character', { name: 'Loup', kind: 'NON_PLAYER' });
  await share(wolfId, 0);
  const phase = async (title, startTime, characterId, more = {}) =>
    add('GamePhase', {
      ...{ title, startTime, durationMinutes: 60, characterIds: [characterId], ...more },
      placeId: await add('StoryEntry', { kind: 'PLACE', title: `Lieu : ${title}` }),
    });
  await phase('Chasse', '21:30', wolfId);
  const watchId = await phase('Ronde', '21:00', guardId, {
    brief: `{Seul|Seule|Seul·e}, suis ${mention(ormeId)}.`,
  });
  await phase('Bal', '20:30', ormeId, { brief: 'Pour personne' });
  const watch = async () => {
    const { phases } = await owner.event(
      eventId,
      'phases { id excused { id } clashes { registration { id } character { name } otherCharacter { name } phase { title } } }',
    );
    return phases.find(({ id }) => id === watchId);
  };
  const clash = (index, name, title) => ({
    registration: { id: registrations[index].id },
    character: { name: 'Garde' },
    otherCharacter: { name },
    phase: { title },
  });
  expect(new Set((await watch()).clashes)).toEqual(
    new Set([clash(0, 'Loup', 'Chasse'), clash(1, 'Orme', 'Bal')]),
  );

  const programme = async (index, reader = players[index]) =>
    (
      await reader.registration(
        registrations[index].id,
        'programme { title placeName roleNames brief isClashing }',
      )
    ).programme;
  const round = {
    title: 'Ronde',
    placeName: 'Lieu : Ronde',
    roleNames: ['Garde'],
    brief: 'Seul, suis Orme.',
  };
  const hunt = { title: 'Chasse', placeName: 'Lieu : Chasse', roleNames: ['Loup'], brief: null };
  await publish({ stage: 'TEASER' });
  expect(await programme(0)).toEqual([]);
  await publish({ characterIds: [guardId, ormeId] });
  expect(await programme(0)).toEqual([{ ...round, isClashing: false }]);
  expect(await programme(0, owner)).toEqual([round, hunt].map((entry) => ({ ...entry, isClashing: true })));
  expect(await programme(1)).toMatchObject([{ title: 'Ronde', brief: 'Seule, suis Orme.' }]);

  await publish();
  const excuse = (id) => owner.tryCall('updateGamePhase', { id: watchId, input: { excusedIds: [id] } });
  expect((await excuse(eventId)).code).toBe('NOT_FOUND');
  await excuse(registrations[0].id);
  expect(await programme(0)).toEqual([{ ...hunt, isClashing: false }]);
  expect(await watch()).toMatchObject({
    excused: [{ id: registrations[0].id }],
    clashes: [clash(1, 'Orme', 'Bal')],
  });
  await players[0].call('cancelRegistration', { id: registrations[0].id });
  expect([await programme(0), (await watch()).excused]).toEqual([[], []]);
});
