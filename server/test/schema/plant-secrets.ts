import { randomUUID } from 'node:crypto';
import { buildCastCharacter } from '../harness/builders.js';
import * as op from '../harness/operations.js';
import { plantInAdministration } from './plant-in-administration.js';
import { plantInAssistant } from './plant-in-assistant.js';
import { plantInCasting } from './plant-in-casting.js';
import { plantInBriefs, plantInDocuments } from './plant-in-game.js';
import { plantInManagement } from './plant-in-management.js';
import { plantInMessages } from './plant-in-messages.js';
import { plantInPayments } from './plant-in-payments.js';
import { plantInPeople } from './plant-in-people.js';
import { plantInRegistrations } from './plant-in-registrations.js';
import { plantInRoom, plantInUniverse } from './plant-in-room.js';
import { plantInTies } from './plant-in-ties.js';
import { marker } from './secrets.js';
import { buildWorld } from './world.js';

async function plantInAccounts(app, people, eventId) {
  const setUser = (name, column, value) =>
    app.sql(`UPDATE users SET ${column} = $2 WHERE id = $1`, [people[name].id, value]);
  for (const name of ['player', 'stranger', 'invitee', 'owner']) {
    people[name].email = `${marker(`users.email of ${name}`)}@example.org`;
    await setUser(name, 'email', people[name].email);
  }
  await setUser('player', 'first_name', marker('users.first_name of player'));
  await setUser('player', 'last_name', marker('users.last_name of player'));
  await app.sql('UPDATE users SET password_hash = $1', [marker('users.password_hash')]);

  const unclaimed = await app.user();
  await unclaimed.run(op.REGISTER, { eventId });
  await app.sql('UPDATE users SET email = NULL, contact_email = $2, unclaimed_event_id = $3 WHERE id = $1', [
    unclaimed.id,
    `${marker('users.contact_email of an unclaimed record')}@example.org`,
    eventId,
  ]);
}

/** Publishes the sheets, then rewrites the working copy, so that a draft and its sheet differ. */
async function plantInStory(app, people, { eventId, registrationId, otherRegistrationId }) {
  const { owner } = people;
  const cast = (to, input) => buildCastCharacter(owner, eventId, to, input);
  const takenBack = await cast(registrationId, {
    name: 'Anselin',
    secrets: [marker('sheets.secrets of a role taken back')],
  });
  const other = await cast(otherRegistrationId, {
    name: 'La Pie',
    isPublic: true,
    secrets: [marker('sheets.secrets of the other player')],
  });
  const { id } = await cast(registrationId, {
    name: marker('sheets.name'),
    description: marker('sheets.description'),
    background: marker('sheets.background'),
    secrets: [marker('sheets.secrets')],
  });
  const intrigue = await owner.run(op.CREATE_INTRIGUE, {
    eventId,
    input: {
      title: marker('intrigues.title'),
      description: marker('intrigues.description'),
      resolution: marker('intrigues.resolution'),
      phases: [marker('intrigues.phases')],
      parts: [{ characterId: id, text: marker('sheets.intrigue_texts') }],
    },
  });
  const rewriteTies = await plantInTies(owner, eventId, id, other.id);
  const rewriteRoom = await plantInRoom(app, people, eventId, id, other.id);
  await owner.run(op.PUBLISH, { eventId });
  const files = await rewriteRoom();
  await rewriteTies();

  await owner.run(op.UPDATE_CHARACTER, { id: takenBack.id, input: { secrets: [] } });
  await owner.run(op.ASSIGN, { characterId: takenBack.id, registrationId: otherRegistrationId });
  const hidden = {
    name: marker('characters.name, hidden'),
    description: marker('characters.description, hidden'),
  };
  const working = { background: marker('characters.background'), secrets: [marker('characters.secrets')] };
  await owner.run(op.UPDATE_CHARACTER, { id, input: { ...hidden, ...working } });
  const shown = await owner.run(op.CREATE_CHARACTER, {
    eventId,
    input: { name: 'Aubin', isPublic: true, ...working },
  });
  const parts = [id, shown.id].map((characterId) => ({ characterId, text: marker('intrigue_parts.text') }));
  await owner.run(op.UPDATE_INTRIGUE, { id: intrigue.id, input: { parts } });
  return { files, characterId: id, otherId: other.id, unpublishedId: takenBack.id, intrigueId: intrigue.id };
}

async function plantInPlumbing(app, { id: user_id }) {
  const now = app.now;
  const json = (secret) => JSON.stringify({ value: marker(secret) });
  await app.insert('mails', {
    id: randomUUID(),
    user_id,
    status: 'REJECTED',
    created_at: now,
    body: json('mails.body'),
    ...Object.fromEntries(
      ['to_name', 'to_address', 'subject', 'last_error'].map((name) => [name, marker(`mails.${name}`)]),
    ),
  });
  await app.insert('one_time_links', {
    hash: marker('one_time_links.hash'),
    payload: json('one_time_links.payload'),
    purpose: 'verify-email',
    user_id,
    expires_at: now,
  });
  await app.sql('INSERT INTO refresh_tokens SELECT $1, id FROM sessions WHERE user_id = $2', [
    marker('refresh_tokens.hash'),
    user_id,
  ]);
  await app.insert('rate_limits', { key: marker('rate_limits.key'), count: 1, resets_at: now });
  await app.insert('audit_entries', {
    id: randomUUID(),
    action: 'a.b',
    user_id,
    details: json('audit_entries.details'),
    created_at: now,
  });
}

/** Three events, one of each visibility, with a marker in each secret place. `entries` are the arguments that lead to them. */
export async function plantSecrets(app, people, double, helloAsso) {
  const { owner } = people;
  const open = await buildWorld(app, people);
  await plantInAccounts(app, people, open.eventId);
  const { files, characterId, otherId, unpublishedId, intrigueId } = await plantInStory(app, people, open);
  await plantInPlumbing(app, people.player);

  const restricted = await buildWorld(app, people, {
    visibility: 'RESTRICTED',
    title: marker('events.title of a restricted event'),
  });
  const closed = await buildWorld(app, people, { visibility: 'PRIVATE' });
  const [title, description, location, tag] = ['title', 'description', 'location', 'tags'].map((name) =>
    marker(`events.${name} of a private event`),
  );
  await owner.run(op.UPDATE_EVENT, {
    id: closed.eventId,
    input: { title, description, location, tags: [tag, marker('event_tags.tag of a private event')] },
  });
  const input = { name: marker('characters.name in a private event'), isPublic: true };
  const guarded = await owner.run(op.CREATE_CHARACTER, { eventId: closed.eventId, input });
  await plantInUniverse(owner, closed.eventId);
  await plantInManagement(app, people, open.eventId, closed.eventId);
  const conversationIds = await plantInPeople(app, people, open.eventId);
  const byId = (ids) => ids.map((id) => `id: "${id}"`);
  const ofEachEvent = [open, restricted, closed].map(({ eventId }) => `eventId: "${eventId}"`);
  const entries = {
    ...(await plantInRegistrations(app, people, open, closed)),
    'Query.event': byId([open, restricted, closed].map(({ eventId }) => eventId)),
    'Query.teamTasks': ofEachEvent,
    'Query.eventHistory': [
      ...ofEachEvent.map((event) => `${event}, limit: 100`),
      `${ofEachEvent[0]}, limit: 100, page: 2`,
      `${ofEachEvent[0]}, registrationId: "${open.otherRegistrationId}"`,
    ],
    'Query.events': [
      'limit: 100',
      'filter: { period: PAST }',
      'filter: { involvement: TEAM }',
      'filter: { involvement: REGISTERED }',
    ],
    'Query.people': [`search: "${marker('profiles.username')}"`, 'search: "marker"', 'search: "Perrin"'],
    'Query.contacts': ['CONTACT', 'REQUEST_SENT', 'REQUEST_RECEIVED', 'BLOCKED', 'NONE'].map(
      (state) => `state: ${state}`,
    ),
    'Query.contact': [people.player, people.otherPlayer].map(({ id }) => `userId: "${id}"`),
    'Query.isResetLinkValid': ['token: "x"'],
    'Query.conversation': byId(conversationIds),
    'Event.registration': byId([open.registrationId]),
    'Query.character': byId([characterId, guarded.id]),
    'Query.intrigue': byId([intrigueId]),
    'Query.sheetPreview': [`characterId: "${characterId}"`],
    'Query.textHistory': [`${ofEachEvent[0]}, itemId: "${characterId}", limit: 100`],
    'Query.searchStory': [`${ofEachEvent[0]}, text: "marker"`],
    'Query.storyFindings': ofEachEvent.slice(0, 1),
    'Query.gameLog': ofEachEvent.slice(0, 1),
    'Query.storyTrash': ofEachEvent.slice(0, 1),
    'Query.charactersFile': [`${ofEachEvent[0]}, format: CSV`],
    'Query.charactersImportPreview': [
      `${ofEachEvent[0]}, file: { name: "a.csv", base64: "${btoa('Nom;Genre\nOrme;F')}" }`,
    ],
  };
  const assistant = await plantInAssistant(app, people, double, open.eventId, closed.eventId);
  const casting = await plantInCasting(app, people, open, closed, characterId);
  const messages = await plantInMessages(app, people, open);
  const payments = await plantInPayments(app, people, open, helloAsso);
  const cast = { ownId: characterId, otherId, unpublishedId };
  const documentIds = await plantInDocuments(app, people, files, open, closed, cast);
  await plantInBriefs(app, people, files, restricted);
  const administration = await plantInAdministration(app, people, open.eventId, closed.eventId);
  return {
    entries: {
      ...entries,
      ...casting,
      ...administration,
      ...assistant.entries,
      ...messages.entries,
      ...payments.entries,
    },
    segments: messages.segments,
    standIns: { ...assistant.standIns, ...payments.standIns },
    files,
    documentIds,
    /** The event in which both players are PNJ. */
    briefed: restricted,
    eventId: open.eventId,
    characterId,
  };
}
