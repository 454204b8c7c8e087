import { randomUUID } from 'node:crypto';
import { marker } from './secrets.js';

/** The player once read a sheet, of a role that they no longer hold. Both rows are copies of the other player's. */
async function plantKnownSheet(app, { registrationId, otherRegistrationId }) {
  const [{ id: sourceId }] = await app.sql(
    'SELECT id FROM assignments WHERE registration_id = $1 AND read_sheet_number > 0',
    [otherRegistrationId],
  );
  const copy = (table, where, changes) =>
    app.sql(`INSERT INTO ${table} SELECT (jsonb_populate_record(t, $2)).* FROM ${table} t WHERE ${where}`, [
      sourceId,
      changes,
    ]);
  const id = randomUUID();
  await copy('assignments', 'id = $1', { id, registration_id: registrationId, ended_at: app.now });
  await copy('sheets', 'assignment_id = $1 AND number = 1', {
    id: randomUUID(),
    assignment_id: id,
    secrets: [marker('sheets.secrets of a role read, then taken back')],
  });
}

/** Each player names the other. The other player has none yet when the team asks for wishes. */
async function plantInWishes({ owner, player, otherPlayer }, world, { hiddenIds, hiddenFactionId }) {
  const { eventId, registrationId, otherRegistrationId, characterId } = world;
  const [themes, friends, avoided] = ['themes', 'friends', 'avoided'].map((column) => [
    marker(`wishes.${column}`),
  ]);
  const dropped = marker('player_rules.links');
  await player.call('saveWishes', {
    registrationId,
    input: { genders: ['FEMALE'], themes, friends: [...friends, dropped], avoided },
  });
  for (const name of [dropped, ...avoided])
    await owner.call('linkWishedPerson', { registrationId, name, personId: otherRegistrationId });
  await owner.call('saveWishes', {
    registrationId,
    input: {
      friends,
      choiceIds: [...hiddenIds, characterId],
      refusalIds: [hiddenFactionId, world.otherCharacterId],
    },
  });
  await owner.call('askForWishes', { eventId });

  const name = marker('wishes.friends of the other player');
  const other = { registrationId: otherRegistrationId };
  await otherPlayer.call('saveWishes', { ...other, input: { choiceIds: [characterId], friends: [name] } });
  await owner.call('linkWishedPerson', { ...other, name, personId: registrationId });
}

/** One made by hand, since a solve starts a thread, and one that failed. */
async function plantInProposals(app, owner, eventId) {
  const { id } = await owner.call('proposeCast', { eventId, kind: 'BY_HAND' }, 'id');
  await app.insert('cast_proposals', {
    id: randomUUID(),
    event_id: eventId,
    author_id: owner.id,
    number: 2,
    kind: 'FULL',
    spares_readers: false,
    time_limit_seconds: 30,
    status: 'FAILED',
    failure: marker('cast_proposals.failure'),
    created_at: app.now,
  });
  return id;
}

/**
 * Choices, refusals, pins, bans and links hold only ids, so they point at what has a marker: hidden characters,
 * a hidden faction, the player's name. `heldId` is the player's character. Returns the arguments that lead to them.
 */
export async function plantInCasting(app, people, open, closed, heldId) {
  const { owner } = people;
  const { eventId, registrationId, characterId } = open;
  const idOf = async (table, secret) =>
    (await app.sql(`SELECT id FROM ${table} WHERE name = $1`, [marker(secret)]))[0].id;
  const spyId = await idOf('characters', 'characters.name of a secret member');
  const hiddenFactionId = await idOf('factions', 'factions.name, hidden');

  await owner.call('updateCasting', {
    eventId,
    areWishesOpen: true,
    themes: [marker('casting_settings.themes')],
  });
  await owner.call('updateCasting', {
    eventId: closed.eventId,
    themes: [marker('casting_settings.themes of a private event')],
  });
  await owner.call('updateCharacter', {
    id: characterId,
    input: { isRequired: true, contentTags: [marker('characters.content_tags of a public character')] },
  });
  await plantInWishes(people, open, { hiddenIds: [spyId, heldId], hiddenFactionId });
  await owner.call('updatePlayerRules', { registrationId, input: { pinnedId: spyId, bannedIds: [heldId] } });
  await plantKnownSheet(app, open);
  const castId = await plantInProposals(app, owner, eventId);

  const name = ['first_name', 'last_name'].map((column) => marker(`users.${column} of player`)).join(' ');
  return {
    'Query.casting': [`eventId: "${eventId}"`],
    'Query.castProposal': [`id: "${castId}"`],
    'Query.castOptions': [`id: "${castId}", registrationId: "${registrationId}"`],
    'Query.wishesImportPreview': [
      `eventId: "${eventId}", file: { name: "a.csv", base64: "${btoa(`Joueur;Choix 1\n${name};Orme`)}" }`,
    ],
  };
}
