import { hashNewPassword } from '../../src/modules/accounts/index.js';
import {
  ACCEPT_INVITATION,
  ASSIGN,
  CREATE_CHARACTER,
  CREATE_EVENT,
  CREATE_TIER,
  INVITE_TEAM_MEMBER,
  MY_INVITATIONS,
  REGISTER,
} from './operations.js';

/** Fifty days after the test clock's start. */
export const EVENT_DATE = '2027-04-29T12:00:00.000Z';

/** An event with its own organiser, and `players` people registered in order. */
export async function buildEvent(app, { players: count = 0, ...input } = {}) {
  const owner = await app.user({ role: 'ORGANIZER' });
  const event = await owner.run(CREATE_EVENT, {
    input: { title: 'La Trêve', eventDate: EVENT_DATE, ...input },
  });
  const players = await app.users(count);
  const registrations = [];
  for (const player of players) registrations.push(await player.run(REGISTER, { eventId: event.id }));
  await app.discardMails();
  return { owner, event, eventId: event.id, players, registrations };
}

/** Returns its id. */
export async function buildTier({ owner, eventId }, input) {
  return (await owner.run(CREATE_TIER, { eventId, input: { priceCents: 0, ...input } })).tiers.at(-1).id;
}

/** Returns its id. */
export async function buildQuestion({ owner, eventId }, fields) {
  const input = { kind: 'SHORT_TEXT', label: 'Une question', ...fields };
  return (await owner.call('createQuestion', { eventId, input }, 'questions { id }')).questions.at(-1).id;
}

/** Returns her id. */
export async function buildChild(parent, firstName = 'Léa') {
  return (
    await parent.call('addChild', { input: { firstName, lastName: 'Perrin', birthDate: '2015-01-01' } }, 'id')
  ).id;
}

/** With plain spaces, to be easy to quote. */
export const plain = (text) => text.replace(/\s/g, ' ');

export async function buildCastCharacter(owner, eventId, registrationId, input) {
  const character = await owner.run(CREATE_CHARACTER, { eventId, input });
  await owner.run(ASSIGN, { characterId: character.id, registrationId });
  return character;
}

/** Invites someone, a new user by default, who accepts. Returns them. */
export async function joinTeam(app, { owner, eventId }, input, invitee?) {
  const member = invitee ?? (await app.user());
  await owner.run(INVITE_TEAM_MEMBER, { eventId, email: member.email, input });
  await member.run(ACCEPT_INVITATION, (await member.run(MY_INVITATIONS)).at(-1));
  await app.discardMails();
  return member;
}

export async function befriend(requester, addressee) {
  await requester.run(`mutation { requestContact(userId: "${addressee.id}") { id } }`);
  await addressee.run(`mutation { acceptContact(userId: "${requester.id}") { id } }`);
}

export const PASSWORD = 'lanterne du vieux phare';

let hashed;
export const passwordHash = () => (hashed ??= hashNewPassword(PASSWORD));

/** To the participants, unless `input` says otherwise. */
export const messageOf = ({ eventId }, input = {}) => ({
  input: { eventId, recipientType: 'PARTICIPANTS', subject: 'Accès', content: 'Par le portail.', ...input },
});

export const send = (game, input?, selection = 'id status') =>
  game.owner.call('sendCommunication', messageOf(game, input), selection);

export const configure = ({ owner, eventId }, input) =>
  owner.call('updateCommunicationSettings', { eventId, input });

/** Returns its id. */
export async function buildColumn({ owner, eventId }, name, isRequirement = false) {
  const event = await owner.call(
    'createTeamColumn',
    { eventId, name, isRequirement },
    'teamColumns { id name }',
  );
  return event.teamColumns.find((column) => column.name === name).id;
}
