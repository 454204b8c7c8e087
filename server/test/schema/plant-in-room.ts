import { inline, mention, pdfHolding, upload, uploadPicture } from '../harness/story.js';
import { marker } from './secrets.js';

/** `{ field: marker('table.column…') }` for each field. */
const marked = (table, fields, suffix = '') =>
  Object.fromEntries(
    fields.map((field) => [
      field,
      marker(`${table}.${field.replace(/[A-Z]/g, '_$&').toLowerCase()}${suffix}`),
    ]),
  );

const forSheet = (table) => ({
  costume: marker(`${table}.costume`),
  motivations: [marker(`${table}.motivations`)],
  contentTags: [marker(`${table}.content_tags`)],
});

async function plantInContent(owner, eventId, characterIds) {
  const add = async (type, input) => (await owner.call(`create${type}`, { eventId, input }, 'id')).id;
  const places = [
    await add('StoryEntry', {
      kind: 'PLACE',
      ...marked('story_entries', ['title', 'description', 'significance']),
    }),
    await add('StoryEntry', { kind: 'PLACE', title: 'Tour' }),
  ];
  for (const placeId of places)
    await add('GamePhase', {
      ...marked('game_phases', ['title', 'description']),
      startTime: '21:00',
      durationMinutes: 30,
      placeId,
      characterIds,
    });
  await add('MessageTemplate', marked('message_templates', ['title', 'content']));
  await add('Reminder', { message: marker('reminders.message'), daysBefore: 3 });
  await owner.call('deleteIntrigue', {
    id: await add('Intrigue', { title: marker('intrigues.title in the trash') }),
  });
  await owner.call('scheduleSheets', { eventId, at: '2100-01-01T00:00:00Z', characterIds });
}

/**
 * The writing room around the two players' characters. Call it before publishing, and what it returns
 * afterwards. That gives the story files, by who reads them.
 */
export async function plantInRoom(app, people, eventId, ownId, otherId) {
  const { owner } = people;
  const edit = (id, input) => owner.call('updateCharacter', { id, input });
  const attach = async (secret, name) =>
    (await upload(app, owner, `characters/${ownId}/attachment`, name, pdfHolding(marker(secret)))).id;
  const picture = () => uploadPicture(app, owner, eventId, marker('story_files.name'));
  const files = {
    'a published attachment': await attach('sheets.attachments', marker('sheets.attachments')),
    'a published picture': await picture(),
    'a portrait in the who-is-who': await picture(),
  };
  await edit(ownId, {
    ...forSheet('sheets'),
    portraitId: files['a published picture'],
    isInWhoIsWho: false,
    writerId: owner.id,
  });
  await edit(otherId, {
    description: marker('sheets.description in the who-is-who'),
    portraitId: files['a portrait in the who-is-who'],
  });

  return async () => {
    // The other player reads a version, and then gets another.
    const [{ id }] = await app.sql(
      'SELECT sheets.id FROM sheets JOIN assignments a ON a.id = assignment_id WHERE character_id = $1',
      [otherId],
    );
    await people.otherPlayer.call('markSheetRead', { id });
    await edit(otherId, { costume: 'Cape' });
    await owner.call('publishSheets', { eventId, characterIds: [otherId] });

    files['a draft attachment'] = await attach('story_files.name', marker('story_files.name'));
    files['a draft picture'] = await picture();
    files['a public picture'] = await picture();
    await edit(ownId, { masterNotes: marker('text_revisions.text') });
    await edit(ownId, { masterNotes: null });
    await edit(ownId, {
      ...forSheet('characters'),
      masterNotes: marker('characters.master_notes') + inline(files['a draft picture']),
    });
    await edit(otherId, {
      portraitId: files['a public picture'],
      description: `${mention(ownId, marker('characters.description, as the name in a mention'))} ${inline(files['a draft attachment'])}`,
    });
    await owner.call('setWhoIsWhoOpen', { eventId, isOpen: true });
    await plantInContent(owner, eventId, [ownId, otherId]);
    return files;
  };
}

export function plantInUniverse(owner, eventId) {
  const input = marked(
    'universes',
    ['context', 'atmosphere', 'worldbuilding', 'ambiance'],
    ' of a private event',
  );
  return owner.call('updateUniverse', { eventId, input });
}
