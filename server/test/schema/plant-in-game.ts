import { inline, mention, pdfHolding, upload, uploadPicture } from '../harness/story.js';
import { marker, WITH_A_FILE, WITH_A_PICTURE } from './secrets.js';

/** Writes in one event, and adds to `files` those that it uploads. */
function writerIn(app, owner, files, eventId) {
  const add = async (type, input) => (await owner.call(`create${type}`, { eventId, input }, 'id')).id;
  async function textOf(secret) {
    if (!WITH_A_PICTURE.includes(secret)) return marker(secret);
    const id = await uploadPicture(app, owner, eventId, marker('story_files.name'));
    files[`the picture in ${secret}`] = id;
    return `${marker(secret)} ${inline(id)}`;
  }
  return { add, textOf };
}

/**
 * A document for each audience, with its marker in its title, text and file, then reveals and a note. `ownId` and
 * `otherId` are the two players' characters; the other player also has `unpublishedId`. Returns their ids, by secret.
 */
export async function plantInDocuments(app, people, files, open, closed, { ownId, otherId, unpublishedId }) {
  const { owner, gameMaster } = people;
  const { eventId, tierId, otherRegistrationId } = open;
  const { add, textOf } = writerIn(app, owner, files, eventId);
  const masterNotes = await textOf('documents.master_notes');
  const ids = {};
  async function write(which, input, suffix = '') {
    const secret = `documents.text ${which}`;
    const text = (await textOf(secret)) + suffix;
    const id = (ids[secret] = await add('Document', { title: marker(secret), text, masterNotes, ...input }));
    if (WITH_A_FILE.includes(secret)) {
      const [path, bytes] = [`documents/${id}/attachment`, pdfHolding(marker(secret))];
      files[`the file of ${secret}`] = (await upload(app, owner, path, marker(secret), bytes)).id;
    }
    return id;
  }

  await app.sql('UPDATE registrations SET tier_id = $2 WHERE id = $1', [otherRegistrationId, tierId]);
  const fellowId = await add('Character', { name: marker('game_log.recipients') });
  const factionId = await add('Faction', {
    name: marker('factions.name, hidden'),
    members: [{ characterId: ownId, isSecret: true }, { characterId: fellowId }],
  });
  const placeId = await add('StoryEntry', { kind: 'PLACE', title: marker('story_entries.title') });

  const heldBack = { audience: 'EVERYONE', isHeldBack: true, holderId: ownId, kind: 'CLUE' };
  await write('held back', heldBack);
  // Neither a hidden character's name nor another document's file comes with a text that points at it.
  const pointers = ` ${mention(ownId)} ${inline(files['the file of documents.text held back'])}`;
  await write('for everyone', { audience: 'EVERYONE' }, pointers);
  await write('for the participants', { audience: 'PARTICIPANTS' });
  await write('for a tier', { audience: 'TIERS', tierIds: [tierId] });
  await write('for a faction with a secret member', { audience: 'CHARACTERS', factionIds: [factionId] });
  await write('for named characters', { audience: 'CHARACTERS', characterIds: [otherId, fellowId] });
  await write('for a role with no sheet yet', { audience: 'CHARACTERS', characterIds: [unpublishedId] });
  await write('for its holder', { kind: 'OBJECT', holderId: ownId });
  await write('in a place, with former readers', {
    kind: 'CLUE',
    placeId,
    tierIds: [tierId],
    factionIds: [factionId],
    characterIds: [ownId],
  });
  const title = marker('documents.title in the trash');
  await owner.call('deleteDocument', { id: await write('in the trash', { title, audience: 'EVERYONE' }) });
  await writerIn(app, owner, files, closed.eventId).add('Document', {
    title: 'Règles',
    text: marker('documents.text for everyone in a private event'),
    audience: 'EVERYONE',
  });

  await gameMaster.call('revealDocument', {
    id: await write('revealed', heldBack),
    characterIds: [otherId, fellowId],
  });
  const mistake = { id: await write('revealed, then taken back', heldBack), characterIds: [ownId] };
  for (const step of ['revealDocument', 'takeBackDocument']) await gameMaster.call(step, mistake);
  await gameMaster.call('addGameNote', { eventId, text: marker('game_log.text') });
  // Its name is now in the log and the trash alone.
  await owner.call('deleteCharacter', { id: fellowId });

  await add('GamePhase', {
    title: 'Duel',
    startTime: '23:00',
    durationMinutes: 30,
    characterIds: [ownId, otherId],
    brief: marker('game_phases.brief of a phase with PJ alone'),
  });
  return ids;
}

/** In an event of its own, since whoever shares a role is out of the casting. */
export async function plantInBriefs(app, { owner }, files, world) {
  const { eventId, registrationId, otherRegistrationId } = world;
  const { add, textOf } = writerIn(app, owner, files, eventId);
  const placeId = await add('StoryEntry', {
    kind: 'PLACE',
    title: 'Lisière',
    description: marker('story_entries.description'),
  });
  async function brief(which, kind, registrationIds, more = {}) {
    const characterId = await add('Character', { name: 'Garde', kind });
    for (const id of registrationIds)
      await owner.call('assignCharacter', { characterId, registrationId: id, keepOthers: kind !== 'PLAYER' });
    const secret = `game_phases.brief ${which}`;
    await add('GamePhase', {
      title: marker(secret),
      description: marker('game_phases.description'),
      brief: await textOf(secret),
      startTime: '21:00',
      durationMinutes: 30,
      placeId,
      characterIds: [characterId],
      ...more,
    });
    return characterId;
  }
  const both = [registrationId, otherRegistrationId];
  const characterIds = [
    await brief('for a shared PNJ, one of whose players is excused', 'NON_PLAYER', both, {
      excusedIds: [otherRegistrationId],
    }),
    await brief('for the other player’s PNJ', 'NON_PLAYER', [otherRegistrationId]),
    await brief('of a phase with PJ alone', 'PLAYER', [registrationId]),
  ];
  await brief('for a PNJ with only a teaser', 'NON_PLAYER', [registrationId]);
  await owner.call('publishSheets', { eventId, characterIds });
  await owner.call('publishSheets', { eventId, stage: 'TEASER' });
}
