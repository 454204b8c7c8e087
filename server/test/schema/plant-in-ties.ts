import { marker } from './secrets.js';

/**
 * Ties around the two players' characters. Call it before publishing, and what it returns afterwards, so that
 * the working copy and the sheets differ.
 */
export async function plantInTies(owner, eventId, ownId, otherId) {
  const found = (input) => owner.call('createFaction', { eventId, input }, 'id');
  const { id: spyId } = await owner.call(
    'createCharacter',
    { eventId, input: { name: marker('characters.name of a secret member') } },
    'id',
  );
  const faction = await found({
    name: 'La Cour',
    isPublic: true,
    membersText: marker('sheets.factions'),
    members: [{ characterId: ownId }, { characterId: spyId, isSecret: true }],
  });
  await found({
    name: marker('factions.name, hidden'),
    description: marker('factions.description, hidden'),
    members: [{ characterId: spyId }],
  });
  const tie = (input) =>
    owner.call('createRelationship', { eventId, input: { characterAId: ownId, ...input } }, 'id');
  const relationship = await tie({
    characterBId: otherId,
    isSecret: true,
    description: marker('relationships.description'),
    textA: marker('sheets.relationships'),
  });
  await tie({ characterBId: spyId, isSecret: true, textB: marker('relationships.text_b') });
  return async () => {
    await owner.call('updateFaction', {
      ...faction,
      input: { membersText: marker('factions.members_text') },
    });
    await owner.call('updateRelationship', {
      ...relationship,
      input: { textA: marker('relationships.text_a') },
    });
  };
}
