import { randomUUID } from 'node:crypto';
import { befriend } from '../harness/builders.js';
import * as op from '../harness/operations.js';
import { marker } from './secrets.js';

const camelCase = (column) => column.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** `otherPlayer` fills in everything. Anyone signed in reaches them, by knowing their username. */
async function plantInProfiles(app, { otherPlayer, waitingPlayer, formerPlayer }) {
  const columns = [
    'username',
    'pronouns',
    'bio',
    'address',
    'emergency_contact_name',
    'larp_experience',
    'dietary_restrictions',
    'special_needs',
  ];
  const filled = Object.fromEntries(
    columns.map((column) => [camelCase(column), marker(`profiles.${column}`)]),
  );
  await otherPlayer.run(op.UPDATE_PROFILE, {
    input: { ...filled, birthDate: '1994-04-12', photoConsent: true, healthConsent: true },
  });
  const fileId = randomUUID();
  await app.insert('files', {
    id: fileId,
    owner_id: otherPlayer.id,
    content_type: 'image/webp',
    bytes: Buffer.from('x'),
    created_at: app.now,
  });
  await app.sql(
    'UPDATE profiles SET phone = $2, emergency_contact_phone = $3, avatar_id = $4 WHERE user_id = $1',
    [otherPlayer.id, marker('profiles.phone'), marker('profiles.emergency_contact_phone'), fileId],
  );
  await waitingPlayer.run(op.UPDATE_PROFILE, {
    input: {
      profileVisibility: 'PRIVATE',
      bio: marker('profiles.bio of a private profile'),
      specialNeeds: marker('profiles.special_needs without consent'),
    },
  });
  await formerPlayer.run(op.UPDATE_PROFILE, {
    input: { healthConsent: true, specialNeeds: marker('profiles.special_needs after cancelling') },
  });
}

async function plantInAccount(app, { player }, eventId) {
  const own = { user_id: player.id };
  const now = app.now;
  await app.sql('UPDATE sessions SET device = $2 WHERE user_id = $1', [player.id, marker('sessions.device')]);
  await app.apiToken(player, { name: marker('api_tokens.name'), hash: marker('api_tokens.hash') });
  await app.insert('second_factors', {
    ...own,
    sealed_secret: marker('second_factors.sealed_secret'),
    recovery_hashes: [marker('second_factors.recovery_hashes')],
    last_step: 0,
    confirmed_at: now,
  });
  await app.insert('one_time_links', {
    ...own,
    hash: randomUUID(),
    purpose: 'change-email',
    payload: { email: marker('one_time_links.payload of a change of address') },
    expires_at: '2100-01-01',
  });
  const marked = (table, columns) =>
    Object.fromEntries(columns.map((column) => [column, marker(`${table}.${column}`)]));
  await app.insert('notifications', {
    ...own,
    id: randomUUID(),
    created_at: now,
    ...marked('notifications', ['title', 'text', 'path']),
  });
  await app.insert('ratings', {
    ...own,
    id: randomUUID(),
    event_id: eventId,
    score: 2,
    rated_at: now,
    ...marked('ratings', ['review']),
  });
}

/** Returns the ids of the conversations. */
export async function plantInPeople(app, people, eventId) {
  const { player, otherPlayer, invitee } = people;
  await plantInProfiles(app, people);
  await plantInAccount(app, people, eventId);
  await befriend(otherPlayer, invitee);
  const conversations = [
    await otherPlayer.run(op.WRITE_TO_CONTACT, {
      userId: invitee.id,
      content: marker('conversation_messages.content between contacts'),
    }),
    await player.run(op.WRITE_TO_TEAM, {
      eventId,
      content: marker('conversation_messages.content to a team'),
    }),
  ];
  return conversations.map(({ id }) => id);
}
