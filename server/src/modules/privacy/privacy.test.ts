import { randomUUID } from 'node:crypto';
import {
  befriend,
  buildCastCharacter,
  buildEvent,
  buildQuestion,
  joinTeam,
  PASSWORD,
  passwordHash,
} from '../../../test/harness/builders.js';
import { buildAdminNote, buildContactMessage } from '../../../test/harness/admin-rows.js';
import * as op from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';
import { uploadImport } from '../../../test/harness/transfer.js';
import { USER_REFERENCES } from './personal-data.js';

/** All that may outlive an erasure, pointing at an anonymous row. `personal-data.ts` gives each reason. */
const KEPT = [
  'admin_notes.author_id',
  'audit_entries.actor_id',
  'audit_entries.user_id',
  'cast_proposals.author_id',
  'communications.sender_id',
  'contact_replies.author_id',
  'conversation_messages.author_id',
  'conversations.other_user_id',
  'conversations.user_id',
  'events.creator_id',
  'events.owner_id',
  'game_log.author_id',
  'generations.user_id',
  'invitations.inviter_id',
  'ledger_lines.author_id',
  'proposals.author_id',
  'ratings.user_id',
  'registration_notes.author_id',
  'registrations.checked_in_by',
  'registrations.user_id',
  'sheet_releases.created_by',
  'sheets.published_by',
  'text_revisions.author_id',
];
/** Other people's rows about the person. Their tables are exported through another column. */
const NOT_EXPORTED = ['admin_notes.target_user_id', 'blocks.blocked_id', 'notifications.named_user_id'];

/** In everything personal that the test writes. */
const TRACE = 'zanzibar';
const APRIL = '2027-04-01T12:00:00Z';
const DELETE = `mutation { deleteAccount(password: "${PASSWORD}") }`;

const app = useApp();
let references;
beforeAll(async () => {
  const rows = await app.sql(`
    SELECT conrelid::regclass || '.' || attname AS name
    FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey)
    WHERE confrelid = 'users'::regclass`);
  references = rows.map(({ name }) => name).sort();
});

async function referencesTo({ id }) {
  const held = [];
  for (const name of references) {
    const [table, column] = name.split('.');
    if ((await app.sql(`SELECT 1 FROM ${table} WHERE ${column} = $1`, [id])).length > 0) held.push(name);
  }
  return held;
}

async function tablesHolding(text) {
  const holding = [];
  for (const { tablename } of await app.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")) {
    if ((await app.sql(`SELECT 1 FROM ${tablename} t WHERE t::text ILIKE $1`, [`%${text}%`])).length > 0)
      holding.push(tablename);
  }
  return holding;
}

async function liveSocially(user) {
  // A conversation puts the lower id first, so one friend on each side fills both columns.
  const friends = await Promise.all(
    ['0', 'f'].map((digit) => app.user({ id: digit.repeat(8) + randomUUID().slice(8) })),
  );
  await befriend(user, friends[0]);
  await befriend(friends[1], user);
  for (const friend of friends) {
    await user.run(op.WRITE_TO_CONTACT, { userId: friend.id, content: TRACE });
    await friend.run(op.WRITE_TO_CONTACT, { userId: user.id, content: 'Mot d’un ami' });
  }
  const foe = await app.user({ guardian_id: user.id });
  await user.run(`mutation { blockUser(userId: "${foe.id}") { id } }`);
  await foe.run(`mutation { blockUser(userId: "${user.id}") { id } }`);
  return friends;
}

async function fillPaperwork(user, played, ownId) {
  const { id: registrationId } = (await user.event(played.eventId, 'myRegistration { id }')).myRegistration;
  await user.call('saveAnswers', {
    registrationId,
    answers: [{ questionId: await buildQuestion(played, {}), values: [TRACE] }],
  });
  await played.owner.call('addRegistrationNote', { registrationId, text: TRACE });
  const { teamColumns } = await played.owner.call(
    'createTeamColumn',
    { eventId: played.eventId, name: 'Assurance', isRequirement: true },
    'teamColumns { id }',
  );
  await played.owner.call('setTeamValues', {
    columnId: teamColumns[0].id,
    ids: [registrationId],
    text: TRACE,
  });
  await app.insert('guardian_consents', {
    registration_id: registrationId,
    event_id: played.eventId,
    name: TRACE,
    is_on_paper: true,
  });

  const [guest] = (await user.event(ownId, 'registrations { id }')).registrations;
  const onGuest = {
    eventId: ownId,
    registrationId: guest.id,
    text: 'Arrive tard',
    input: { kind: 'PAYMENT', amountCents: 1, method: 'CASH' },
  };
  for (const name of ['checkIn', 'addRegistrationNote', 'addLedgerLine', 'addGameNote'])
    await user.call(name, onGuest);
  await uploadImport(app, user, ownId, ['Prénom;Nom']);
}

/** The team ranks a hidden character for them, and links a name that they typed. */
async function giveWishes(user, { owner, eventId, registrations }) {
  const { id: registrationId } = (await user.event(eventId, 'myRegistration { id }')).myRegistration;
  const add = async (type, name, isPublic) =>
    (await owner.call(`create${type}`, { eventId, input: { name, isPublic } }, 'id')).id;
  const choiceIds = [
    await add('Faction', 'Le Guet', true),
    await add('Character', 'Le Masque', false),
    await add('Character', 'Aubin', true),
  ];
  const refusalIds = [await add('Character', 'Loup', true), await add('Faction', 'La Cabale', false)];
  const input = { choiceIds, refusalIds, genders: ['FEMALE'], themes: [TRACE], avoided: [TRACE] };
  await owner.call('saveWishes', { registrationId, input });
  await owner.call('linkWishedPerson', { registrationId, name: TRACE, personId: registrations[0].id });
  await owner.call('proposeCast', { eventId, kind: 'BY_HAND' });
}

async function playAndOrganize(user) {
  const played = await buildEvent(app, { eventDate: APRIL, players: 1 });
  const { owner, eventId } = played;
  await buildCastCharacter(owner, eventId, (await user.run(op.REGISTER, { eventId })).id, {
    name: 'Orme',
    secrets: ['Espion'],
  });
  await owner.run(op.PUBLISH, { eventId });
  const announce = (sender, id) =>
    sender.run(op.SEND, {
      input: { eventId: id, recipientType: 'PARTICIPANTS', subject: 'Objet', content: 'Bonjour {{prénom}}' },
    });
  await announce(owner, eventId);
  await owner.run(op.REPLY, {
    id: (await user.run(op.WRITE_TO_TEAM, { eventId, content: TRACE })).id,
    content: `Bonjour ${TRACE}`,
  });
  await app.insert('team_members', { event_id: eventId, user_id: user.id, role: 'GAME_MASTER' });
  await owner.run(op.INVITE_GUESTS, { eventId, emails: [user.email] });
  await user.run(op.ACCEPT_INVITATION, (await user.run(op.MY_INVITATIONS))[0]);
  const other = await buildEvent(app);
  await other.owner.run(op.INVITE_TEAM_MEMBER, {
    eventId: other.eventId,
    email: user.email,
    input: { role: 'ORGANIZER', notes: TRACE },
  });

  const own = await user.run(op.CREATE_EVENT, { input: { title: 'Mon jeu', eventDate: APRIL } });
  const guest = await app.user();
  await buildCastCharacter(user, own.id, (await guest.run(op.REGISTER, { eventId: own.id })).id, {
    name: 'La Pie',
    costume: 'Cape',
    writerId: user.id,
  });
  await user.call('scheduleSheets', { eventId: own.id, at: '2100-01-01T00:00:00Z' });
  await user.run(op.PUBLISH, { eventId: own.id });
  await fillPaperwork(user, played, own.id);
  await giveWishes(user, played);
  await user.call('proposeCast', { eventId: own.id, kind: 'BY_HAND' });
  await announce(user, own.id);
  await user.call('propose', { eventId: own.id, input: { task: 'TITLE' } });
  await joinTeam(app, { owner: user, eventId: own.id }, { role: 'GAME_MASTER' });
  await user.run(op.INVITE_GUESTS, { eventId: own.id, emails: ['convive@example.org'] });
  app.advance({ days: 30 });
  await user.run(op.RATE, { eventId, input: { score: 4, review: TRACE } });
  return { played, guest };
}

/** On both sides of the administration. */
async function meetAdmins(user) {
  const other = await app.user();
  await buildAdminNote(app, other, { target_user_id: user.id, content: `Entre nous, ${TRACE}` });
  await buildAdminNote(app, user, { visibility: 'AUTHOR_ONLY', content: TRACE });
  await buildAdminNote(app, user, { target_user_id: other.id });
  await app.insert('suspensions', { user_id: user.id, reason: TRACE, former_status: 'ACTIVE' });
  for (const [sender, author, content] of [
    [user, other, TRACE],
    [other, user, 'Bonjour'],
  ]) {
    const { id } = await buildContactMessage(app, { user_id: sender.id });
    await app.insert('contact_replies', {
      id,
      message_id: id,
      author_id: author.id,
      content,
      created_at: app.now,
    });
  }
}

/** Someone to whom every reference in the database points. */
async function buildFullLife() {
  const names = { first_name: TRACE, last_name: TRACE, email: `${TRACE}-${randomUUID()}@example.org` };
  const user = await app.user({ role: 'ORGANIZER', password_hash: await passwordHash(), ...names });
  await user.run(op.UPDATE_PROFILE, {
    input: { bio: TRACE, specialNeeds: TRACE, birthDate: '1994-04-12', healthConsent: true },
  });
  await user.run(`mutation { startSecondFactor(password: "${PASSWORD}") { uri } }`);
  await user.run(
    `mutation { requestEmailChange(password: "${PASSWORD}", newEmail: "${TRACE}@example.com") { id } }`,
  );
  await app.apiToken(user, { name: TRACE });
  await user.run('mutation { renewCalendarFeed { id } }');
  await app.insert('role_requests', {
    id: randomUUID(),
    user_id: user.id,
    role: 'ORGANIZER',
    status: 'APPROVED',
    justification: TRACE,
    created_at: app.now,
  });
  await app.insert('files', {
    id: randomUUID(),
    owner_id: user.id,
    content_type: 'image/webp',
    bytes: Buffer.from('x'),
    created_at: app.now,
  });
  await app.insert('sms_messages', {
    id: randomUUID(),
    user_id: user.id,
    phone: TRACE,
    segments: 1,
    status: 'SENT',
    created_at: app.now,
  });
  for (const user_id of [user.id, null]) {
    await app.insert('contact_messages', {
      id: randomUUID(),
      user_id,
      email: user.email,
      message: TRACE,
      created_at: app.now,
    });
  }
  await meetAdmins(user);
  const life = { user, ...(await playAndOrganize(user)), friends: await liveSocially(user) };
  expect(await referencesTo(user)).toEqual(references);
  return life;
}

test('each column that refers to a user has its rule', () => {
  expect(USER_REFERENCES.map(({ table, column }) => `${table}.${column}`).sort()).toEqual(references);
});

test('the export covers every table; erasure then leaves no trace, and other people’s things whole', async () => {
  const { user, friends, played, guest } = await buildFullLife();
  const text = await user.run(`mutation { exportMyData(password: "${PASSWORD}") }`);
  const data = JSON.parse(text);
  const unexported = USER_REFERENCES.filter(({ exported }) => !data[exported.section]?.length);
  expect(unexported.map(({ table, column }) => `${table}.${column}`)).toEqual(NOT_EXPORTED);
  expect(data).toMatchObject({
    compte: { email: user.email },
    profil: [{ birth_date: '1994-04-12', special_needs: TRACE }],
    inscriptions: [{ event: 'La Trêve', sheets: [{ secrets: ['Espion'] }] }],
  });
  expect(data.inscriptions[0].wishes).toEqual([
    {
      choices: ['Le Guet', 'Aubin'],
      refusals: ['Loup'],
      genders: ['FEMALE'],
      themes: [TRACE],
      friends: [],
      avoided: [TRACE],
      updated_at: expect.any(String),
    },
  ]);
  expect(data.messages_au_support).toHaveLength(3);
  for (const foreign of [
    'argon2',
    'Entre nous',
    'Mot d’un ami',
    friends[0].email,
    guest.email,
    played.registrations[0].id,
  ])
    expect(text).not.toContain(foreign);

  await app.runJobs();
  await user.run(DELETE);
  expect(await referencesTo(user)).toEqual(KEPT);
  expect(await tablesHolding(TRACE)).toEqual([]);
  expect((await user.attempt('{ me { id } }')).status).toBe(401);

  expect((await app.guest.run(op.READ_EVENT, { id: played.eventId })).currentParticipants).toBe(2);
  const casting =
    'players { name wishes { version } } proposals { result { places { character { name } } } }';
  expect(await played.owner.call('casting', { eventId: played.eventId }, casting)).toEqual({
    players: ['Maud Perrin', 'Compte supprimé'].map((name) => ({ name, wishes: { version: 0 } })),
    proposals: [{ result: { places: [{ character: null }, { character: { name: 'Orme' } }] } }],
  });
  expect(
    (await guest.run('{ myRoles { items { sheets { name } event { organizer { displayName } } } } }')).items,
  ).toEqual([{ sheets: [{ name: 'La Pie' }], event: { organizer: { displayName: 'Compte supprimé' } } }]);
  expect(
    (await friends[0].run('{ conversations { items { canReply messages { content } } } }')).items,
  ).toEqual([{ canReply: false, messages: [{ content: 'Message supprimé' }, { content: 'Mot d’un ami' }] }]);
});

test('erasure passes an upcoming seat on, and frees the address', async () => {
  const user = await app.user({ password_hash: await passwordHash() });
  const { owner, eventId } = await buildEvent(app, { maxParticipants: 1 });
  for (const player of [user, await app.user()]) await player.run(op.REGISTER, { eventId });
  await user.run(DELETE);
  const { registrations } = await owner.run(op.REGISTRATIONS, { id: eventId });
  expect(registrations).toMatchObject([{ status: 'CANCELLED' }, { pendingReason: 'OFFER' }]);

  await app.mails();
  await app.guest.run(op.SIGN_UP, {
    input: { firstName: 'A', lastName: 'B', email: user.email, password: PASSWORD },
  });
  expect(await app.mails()).toMatchObject([{ subject: 'Confirmez votre adresse e-mail' }]);
});

test('the owner of an upcoming event is told to hand it over or cancel it, and the last superadmin stays', async () => {
  const owner = await app.user({ role: 'ORGANIZER', password_hash: await passwordHash() });
  const { id } = await owner.run(op.CREATE_EVENT, { input: { title: 'Le Bal' } });
  expect((await owner.attempt(DELETE)).message).toMatch(/transmettez ou annulez.*Le Bal/);
  await owner.run(op.UPDATE_EVENT, { id, input: { status: 'CANCELLED' } });
  expect(await owner.run(DELETE)).toBe(true);

  const superadmin = await app.user({ role: 'SUPERADMIN', password_hash: await passwordHash() });
  expect((await superadmin.attempt(DELETE)).message).toContain('dernier super administrateur');
});
