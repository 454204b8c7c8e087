import { buildCastCharacter, buildEvent } from '../../../test/harness/builders.js';
import * as op from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

const TIES = 'factions { name membersText isSecret fellows } relationships { name text }';

/** Orme, Pie and Loup, each played and public, then as many uncast hidden characters as `extras`. */
async function buildCast(extras = []) {
  const game = await buildEvent(app, { players: 3 });
  const { owner, eventId, players, registrations } = game;
  const ids = {};
  for (const [index, name] of ['Orme', 'Pie', 'Loup'].entries())
    ids[name] = (
      await buildCastCharacter(owner, eventId, registrations[index].id, { name, isPublic: true })
    ).id;
  for (const name of extras)
    ids[name] = (await owner.run(op.CREATE_CHARACTER, { eventId, input: { name } })).id;
  return {
    ...game,
    ids,
    found: (input, members) =>
      owner.call(
        'createFaction',
        {
          eventId,
          input: {
            ...input,
            members: Object.entries(members).map(([name, isSecret]) => ({
              characterId: ids[name],
              isSecret,
            })),
          },
        },
        'id',
      ),
    tie: (a, b, input = {}) =>
      owner.call(
        'createRelationship',
        { eventId, input: { characterAId: ids[a], characterBId: ids[b], ...input } },
        'id',
      ),
    async publish() {
      await owner.run(op.PUBLISH, { eventId });
      return Promise.all(
        players.map(
          async (player, index) =>
            (await player.registration(registrations[index].id, `sheets { ${TIES} }`)).sheets[0],
        ),
      );
    },
    statuses: async () =>
      (await owner.event(eventId, 'characters { assignments { sheetStatus } }')).characters.flatMap(
        ({ assignments }) => assignments.map(({ sheetStatus }) => sheetStatus),
      ),
  };
}

test('a sheet holds its own side and its own memberships, and no trace of the others’ secrets', async () => {
  const { found, tie, publish } = await buildCast();
  await found({ name: 'Le Guet', membersText: 'Mot de passe' }, { Orme: false, Pie: true });
  await tie('Pie', 'Orme', {
    type: 'ENEMY',
    isSecret: true,
    description: 'Pour l’équipe',
    textA: 'Vous l’espionnez.',
  });
  await tie('Orme', 'Loup', { textA: 'Votre frère.', textB: 'Votre aîné.' });
  const guet = { name: 'Le Guet', membersText: 'Mot de passe' };
  expect(await publish()).toEqual([
    {
      factions: [{ ...guet, isSecret: false, fellows: [] }],
      relationships: [{ name: 'Loup', text: 'Votre frère.' }],
    },
    {
      factions: [{ ...guet, isSecret: true, fellows: ['Orme'] }],
      relationships: [{ name: 'Orme', text: 'Vous l’espionnez.' }],
    },
    { factions: [], relationships: [{ name: 'Orme', text: 'Votre aîné.' }] },
  ]);
});

test('two secret members of a faction do not learn of each other', async () => {
  const { found, publish } = await buildCast();
  await found({ name: 'Le Guet' }, { Orme: false, Pie: true, Loup: true });
  expect((await publish()).map(({ factions }) => factions[0].fellows)).toEqual([[], ['Orme'], ['Orme']]);
});

test('a secret that is not theirs does not even outdate a player’s sheet, and a rename does', async () => {
  const { owner, ids, found, tie, publish, statuses } = await buildCast();
  const { id } = await found({ name: 'Le Guet' }, { Orme: false });
  await publish();
  await tie('Pie', 'Orme', { isSecret: true, textA: 'Vous l’espionnez.' });
  await owner.call('updateFaction', {
    id,
    input: { members: [{ characterId: ids.Orme }, { characterId: ids.Loup, isSecret: true }] },
  });
  expect(await statuses()).toEqual(['PUBLISHED', 'OUTDATED', 'OUTDATED']);
  await publish();
  await owner.run(op.UPDATE_CHARACTER, { id: ids.Orme, input: { name: 'Saule' } });
  expect(await statuses()).toEqual(['OUTDATED', 'OUTDATED', 'OUTDATED']);
});

test('a visitor sees public factions, without their secret or hidden members', async () => {
  const { eventId, found } = await buildCast(['Ombre']);
  await found({ name: 'La Cour', isPublic: true }, { Orme: false, Pie: true, Ombre: false });
  await found({ name: 'Le Complot' }, { Loup: false });
  expect(
    (await app.guest.event(eventId, 'factions { name members { character { name } } }')).factions,
  ).toEqual([{ name: 'La Cour', members: [{ character: { name: 'Orme' } }] }]);
});

test('a deletion can be undone, and a deleted character takes their ties out of the story', async () => {
  const { owner, eventId, ids, found, tie } = await buildCast();
  const [faction, relationship] = [
    await found({ name: 'La Cour' }, { Orme: false, Pie: false }),
    await tie('Orme', 'Pie'),
  ];
  const sizes = async () => {
    const { factions, relationships } = await owner.event(
      eventId,
      'factions { members { isSecret } } relationships { id }',
    );
    return [factions[0]?.members.length, relationships.length];
  };
  await Promise.all([owner.call('deleteFaction', faction), owner.call('deleteRelationship', relationship)]);
  expect(await sizes()).toEqual([undefined, 0]);
  await Promise.all([
    owner.call('restoreStoryItem', { eventId, ...faction }),
    owner.call('restoreStoryItem', { eventId, ...relationship }),
  ]);
  expect(await sizes()).toEqual([2, 1]);
  await owner.run(op.DELETE_CHARACTER, { id: ids.Pie });
  expect([
    await sizes(),
    (await owner.tryCall('updateRelationship', { ...relationship, input: {} })).code,
  ]).toEqual([[1, 0], 'INVALID_STATE']);
});

test('bad ties and stale edits are refused', async () => {
  const { owner, eventId, ids, found, tie } = await buildCast();
  const foreign = (await buildCast()).ids.Orme;
  for (const characterBId of [ids.Orme, foreign, 'x'])
    expect(
      (
        await owner.tryCall('createRelationship', {
          eventId,
          input: { characterAId: ids.Orme, characterBId },
        })
      ).fields,
    ).toHaveProperty('characterBId');
  for (const members of [[foreign], [ids.Orme, ids.Orme]])
    expect(
      (
        await owner.tryCall('createFaction', {
          eventId,
          input: { name: 'A', members: members.map((characterId) => ({ characterId })) },
        })
      ).fields,
    ).toHaveProperty('members');
  for (const [name, { id }] of [
    ['updateFaction', await found({ name: 'A' }, {})],
    ['updateRelationship', await tie('Orme', 'Pie')],
  ]) {
    const edit = async () =>
      (await owner.tryCall(name, { id, input: { version: 1, description: 'Texte' } })).code;
    expect([await edit(), await edit()]).toEqual([undefined, 'CONFLICT']);
  }
});

test('the network names its central, isolated and conflict characters', async () => {
  const { owner, eventId, tie } = await buildCast(['Ombre', 'Seul']);
  const read = async () =>
    (
      await owner.event(
        eventId,
        'relationshipMatrix { overallComplexity secretsCount conflictPotential allianceStrength centralCharacters { name } isolatedCharacters { name } conflictCharacters { name } }',
      )
    ).relationshipMatrix;
  expect(await read()).toMatchObject({ conflictPotential: null, centralCharacters: [] });
  await tie('Pie', 'Orme', { type: 'ALLY' });
  await tie('Orme', 'Pie', { type: 'ENEMY', isSecret: true });
  await tie('Loup', 'Pie', { type: 'ENEMY' });
  await tie('Pie', 'Ombre');
  const named = (...names) => names.map((name) => ({ name }));
  expect(await read()).toEqual({
    overallComplexity: 'SIMPLE',
    secretsCount: 1,
    conflictPotential: 50,
    allianceStrength: 25,
    centralCharacters: named('Pie'),
    isolatedCharacters: named('Seul'),
    conflictCharacters: named('Pie', 'Orme', 'Loup'),
  });
});

test('a copy of the event has the same ties, between its own characters', async () => {
  const { owner, eventId, ids, found, tie } = await buildCast(['Ombre']);
  await found({ name: 'La Cour', membersText: 'Entre nous' }, { Orme: true, Ombre: false });
  await Promise.all([tie('Orme', 'Pie', { textB: 'Un ami.' }), tie('Orme', 'Ombre')]);
  await owner.run(op.DELETE_CHARACTER, { id: ids.Ombre });
  const ties =
    'factions { name membersText members { isSecret character { name } } } relationships { textA textB characterA { name } characterB { name } }';
  const copy = await owner.call('duplicateEvent', { id: eventId }, ties);
  expect([copy, copy.relationships.length]).toEqual([await owner.event(eventId, ties), 1]);
});

test('reordering the characters outdates no sheet', async () => {
  const { owner, eventId, ids, found, publish, statuses } = await buildCast();
  await found({ name: 'La Cour' }, { Orme: false, Pie: false, Loup: false });
  await publish();
  await owner.call('reorderStory', { eventId, ids: [ids.Loup, ids.Pie, ids.Orme] });
  expect(await statuses()).toEqual(Array(3).fill('PUBLISHED'));
});
