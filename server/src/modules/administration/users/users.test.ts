import { buildContactMessage } from '../../../../test/harness/admin-rows.js';
import { randomUUID } from 'node:crypto';
import {
  buildAdmin,
  giveSecondFactor,
  journalOf,
  outcome,
  WHY,
} from '../../../../test/harness/administration.js';
import { buildChild, buildEvent, buildTier, PASSWORD, plain } from '../../../../test/harness/builders.js';
import { useApp } from '../../../../test/harness/test-app.js';
import { importFile } from '../../../../test/harness/transfer.js';

const app = useApp();
let admin, superadmin;
beforeAll(async () => {
  [admin, superadmin] = [await buildAdmin(app), await buildAdmin(app, 'SUPERADMIN')];
});
beforeEach(() => app.discardMails());

const act = (name, { id }, selection?, args = {}) => admin.call(name, { ...WHY, id, ...args }, selection);
const isIn = async (client) => (await client.tryCall('me')).data?.me != null;
const withReason = (to, subject) => ({ to, subject, text: expect.stringContaining(WHY.reason) });

describe('a suspension', () => {
  test('is mailed, ends sessions and tokens for good, and is journalled', async () => {
    const { owner: user } = await buildEvent(app);
    const script = await app.apiToken(user);
    expect(await outcome(admin, 'suspendUser', { id: user.id, reason: ' ' })).toBe('VALIDATION');
    expect(await act('suspendUser', user, 'status suspensionReason sessionCount')).toEqual({
      status: 'SUSPENDED',
      suspensionReason: WHY.reason,
      sessionCount: 0,
    });
    expect(await outcome(admin, 'suspendUser', { id: user.id })).toBe('INVALID_STATE');
    expect(await app.mails()).toMatchObject([withReason(user.email, 'Votre compte est suspendu')]);

    expect(await act('activateUser', user, 'status suspensionReason')).toEqual({
      status: 'ACTIVE',
      suspensionReason: null,
    });
    expect([await isIn(user), await isIn(script)]).toEqual([false, false]);
    expect(await app.mails()).toMatchObject([withReason(user.email, 'Votre compte est rétabli')]);
    expect(await journalOf(admin, { userId: user.id, actorId: admin.id })).toEqual([
      'a suspendu le compte de Maud Perrin (Signalement vérifié)',
      'a rétabli le compte de Maud Perrin (Signalement vérifié)',
    ]);
  });

  test.each(['PENDING', 'INACTIVE'])('once lifted, leaves a %s account as it was', async (status) => {
    const user = await app.user({ status });
    await act('suspendUser', user);
    expect(await act('activateUser', user, 'status')).toEqual({ status });
    expect(await outcome(admin, 'activateUser', { id: user.id })).toBe('INVALID_STATE');
  });
});

test('an invitation works with sign-up closed, for 7 days, and can be sent again', async () => {
  await superadmin.call('updateSite', { input: { isSignUpOpen: false } });
  const identity = { firstName: 'Zoé', lastName: 'Quéré', email: 'zoe@example.org' };
  expect(await outcome(app.guest, 'signUp', { input: { ...identity, password: PASSWORD } })).toBe(
    'FORBIDDEN',
  );
  const invited = await admin.call('inviteUser', { input: { ...identity, isOrganizer: true } }, 'id status');
  expect(invited.status).toBe('PENDING');
  expect(await outcome(admin, 'inviteUser', { input: { ...identity, email: 'ZOE@example.org' } })).toBe(
    'VALIDATION',
  );
  const [{ token }] = await app.mails();
  app.advance({ hours: 7 * 24, seconds: -1 });
  expect(await app.guest.call('isResetLinkValid', { token })).toBe(true);
  app.advance({ seconds: 1 });
  expect(await app.guest.call('isResetLinkValid', { token })).toBe(false);

  await act('resendUserVerification', invited);
  const [again] = await app.mails();
  await app.guest.call('resetPassword', { token: again.token, newPassword: PASSWORD });
  expect(await app.guest.call('signIn', { ...identity, password: PASSWORD }, 'user { roles }')).toEqual({
    user: { roles: ['PLAYER', 'ORGANIZER'] },
  });
  expect(await outcome(admin, 'resendUserVerification', invited)).toBe('INVALID_STATE');
});

test('someone who signed up is sent their verification link again', async () => {
  const user = await app.user({ status: 'PENDING', password_hash: 'set' });
  await act('resendUserVerification', user);
  const [{ token }] = await app.mails();
  expect(await app.guest.call('verifyEmail', { token }, 'user { id }')).toEqual({ user: { id: user.id } });
});

test('an edit is told to the person, and a stale one is refused', async () => {
  const user = await app.user();
  const input = { version: 1, lastName: 'Kerbrat' };
  expect(await act('editUser', user, 'user { displayName }', { input })).toEqual({
    user: { displayName: 'Maud Kerbrat' },
  });
  expect(await outcome(admin, 'editUser', { id: user.id, input: { ...input, lastName: 'Autre' } })).toBe(
    'CONFLICT',
  );
  expect(await app.mails()).toMatchObject([withReason(user.email, 'Votre profil a été modifié')]);
});

test.each(['endUserSessions', 'resetUserSecondFactor'])(
  '%s signs the person and their scripts out',
  async (name) => {
    const user = await app.user();
    const script = await app.apiToken(user);
    await giveSecondFactor(app, user);
    expect(await outcome(admin, 'resetUserSecondFactor', { id: user.id, password: 'faux' })).toBe(
      'VALIDATION',
    );
    expect([await isIn(user), await isIn(script)]).toEqual([true, true]);
    const isReset = name === 'resetUserSecondFactor';
    expect(await act(name, user, 'hasSecondFactor')).toEqual({ hasSecondFactor: !isReset });
    expect([await isIn(user), await isIn(script), await isIn(admin)]).toEqual([false, false, true]);
    expect(await app.mails()).toMatchObject(
      isReset ? [withReason(user.email, 'Double authentification réinitialisée')] : [],
    );
  },
);

test('a merge moves an unclaimed record’s seat to an account that has none', async () => {
  const game = await buildEvent(app, { players: 1 });
  await importFile(app, game, ['Prénom;Nom;Statut', 'Yann;Le Goff;Confirmé']);
  const {
    items: [record],
  } = await admin.call('managedUsers', { filter: { search: 'goff' } }, 'items { id kind }');
  const heir = await app.user();
  const merge = (from, into) => outcome(admin, 'mergeUnclaimedUser', { id: from.id, intoId: into.id });
  expect(await merge(game.players[0], heir)).toBe('INVALID_STATE');
  expect(await merge(record, record)).toBe('VALIDATION');
  expect(await merge(record, game.players[0])).toBe('INVALID_STATE');
  await app.discardMails();

  expect(
    await act('mergeUnclaimedUser', record, 'registrations { status event { currentParticipants } }', {
      intoId: heir.id,
    }),
  ).toEqual({
    registrations: [{ status: 'CONFIRMED', event: { currentParticipants: 2 } }],
  });
  expect(await admin.call('managedUser', record)).toBeNull();
  expect(await app.mails()).toMatchObject([withReason(heir.email, 'Une inscription rejoint votre compte')]);
});

test('erasing an unclaimed record takes its contact messages, unless the address is also someone else’s', async () => {
  const [{ owner, eventId }, parent] = [await buildEvent(app), await app.user()];
  const addresses = ['seule@example.org', parent.email];
  const people = addresses.map((email, index) => ({ firstName: `Chloé ${index}`, lastName: 'Roux', email }));
  const added = await owner.call('addParticipants', { eventId, people, invite: true }, 'user { id }');
  for (const email of addresses) await buildContactMessage(app, { email });
  await app.discardMails();
  for (const { user } of added) await act('eraseUser', user);
  const left = await app.sql('SELECT email FROM contact_messages WHERE email = ANY($1)', [addresses]);
  expect(left).toEqual([{ email: parent.email }]);
  expect(await admin.call('mailDeliveries', { address: addresses[0] }, 'total')).toEqual({ total: 0 });
});

test('export and erasure need the password, and leave their reason in the journal', async () => {
  const {
    owner,
    players: [user],
  } = await buildEvent(app, { players: 1 });
  await admin.call('createAdminNote', {
    input: { title: 'À suivre', content: 'Confidentiel', targetUserId: user.id },
  });
  for (const name of ['exportUserData', 'eraseUser'])
    expect((await admin.tryCall(name, { ...WHY, id: user.id, password: 'faux' })).fields).toHaveProperty(
      'password',
    );
  const data = await act('exportUserData', user);
  expect(JSON.parse(data).compte.email).toBe(user.email);
  expect(data).not.toContain('Confidentiel');
  expect(await app.mails()).toMatchObject([withReason(user.email, 'Vos données ont été exportées')]);

  expect(await outcome(admin, 'eraseUser', { id: owner.id })).toBe('INVALID_STATE');
  await act('eraseUser', user);
  expect([await isIn(user), await admin.call('managedUser', { id: user.id })]).toEqual([false, null]);
  expect(await admin.call('mailDeliveries', { address: user.email }, 'total')).toEqual({ total: 0 });
  expect(await admin.call('adminNotes', { filter: { targetUserId: user.id } }, 'total')).toEqual({
    total: 0,
  });
  expect(await journalOf(admin, { userId: user.id, category: 'ACCOUNTS' })).toEqual([
    'a exporté les données de Compte supprimé (Signalement vérifié)',
    'a effacé un compte (Signalement vérifié)',
  ]);
});

describe('the registration check', () => {
  const check = (user, { eventId }) =>
    admin.call('registrationCheck', { userId: user.id, eventId }, 'tierName outcome explanation');

  test('answers what registering then does, keeps nothing, and runs beside other fields', async () => {
    const game = await buildEvent(app);
    const { eventId } = game;
    const tierIds = [
      await buildTier(game, { name: 'Joueur' }),
      await buildTier(game, { name: 'PNJ', quota: 1 }),
      await buildTier(game, { name: 'Ami', accessCode: 'SESAME' }),
    ];
    await (await app.user()).call('register', { eventId, tierId: tierIds[1] });
    const user = await app.user();
    const counts = [
      'registrations',
      'ledger_lines',
      'audit_entries',
      'mails',
      'notifications',
      'pgboss.job',
    ].map((table) => `(SELECT count(*) FROM ${table})`);
    const state = () =>
      app.sql(`SELECT ARRAY[${counts}], held_seats, revision FROM events WHERE id = $1`, [eventId]);
    const before = await state();
    const field = `registrationCheck(userId: "${user.id}", eventId: "${eventId}") { tierName outcome explanation }`;
    const { data, errors } = await admin.attempt(
      `{ first: ${field} userStats { total } again: ${field} event(id: "${eventId}") { currentParticipants } }`,
    );
    expect([errors, data.again, data.event]).toEqual([undefined, data.first, { currentParticipants: 1 }]);
    expect(await state()).toEqual(before);

    const refusal = (await user.tryCall('register', { eventId, tierId: tierIds[2] })).message;
    expect(data.first).toMatchObject([
      { tierName: 'Joueur', outcome: 'CONFIRMED' },
      { tierName: 'PNJ', outcome: 'WAITING_LIST' },
      { tierName: 'Ami', outcome: null, explanation: refusal },
    ]);
    await user.call('register', { eventId, tierId: tierIds[1] });
    expect(await check(user, game)).toMatchObject([
      { outcome: 'WAITING_LIST', explanation: 'Cette personne a déjà une inscription.' },
    ]);
  });

  test('names an obstacle in the account, the event or a child’s age', async () => {
    const [open, secret] = [await buildEvent(app), await buildEvent(app, { visibility: 'PRIVATE' })];
    await open.owner.call('updateEvent', { id: open.eventId, input: { minimumAge: 16 } });
    const why = async (user, game) =>
      (await check(user, game)).map(({ outcome, explanation }) => outcome ?? plain(explanation)).join();
    const parent = await app.user();
    expect(await why(await app.user({ status: 'SUSPENDED' }), open)).toBe('Le compte est suspendu.');
    expect(await why(parent, secret)).toContain('privé');
    expect(await why({ id: await buildChild(parent) }, open)).toContain('16 ans');
    expect(await outcome(admin, 'registrationCheck', { userId: parent.id, eventId: randomUUID() })).toBe(
      'NOT_FOUND',
    );
  });
});

test('a note is read by those whom its author chose, and never by the person that it is about', async () => {
  const [author, subject] = [await buildAdmin(app), await buildAdmin(app, 'SUPERADMIN')];
  const notes = {};
  for (const visibility of ['ADMIN_ONLY', 'SUPERADMIN_ONLY', 'AUTHOR_ONLY']) {
    const input = {
      title: visibility,
      content: 'Texte',
      visibility,
      targetUserId: subject.id,
      tags: ['Intérim'],
    };
    notes[visibility] = { ...(await author.call('createAdminNote', { input }, 'id')), input };
  }
  const readBy = async (user) =>
    (await user.call('adminNotes', { filter: { search: 'interim' } }, 'items { title }')).items.map(
      ({ title }) => title,
    );
  expect(await readBy(author)).toEqual(['AUTHOR_ONLY', 'SUPERADMIN_ONLY', 'ADMIN_ONLY']);
  expect(await readBy(superadmin)).toEqual(['SUPERADMIN_ONLY', 'ADMIN_ONLY']);
  expect(await readBy(admin)).toEqual(['ADMIN_ONLY']);
  expect(await readBy(subject)).toEqual([]);
  expect(await journalOf(subject, { userId: subject.id })).toEqual([]);

  const attempts = [
    [superadmin, 'updateAdminNote', 'ADMIN_ONLY', 'FORBIDDEN'],
    [admin, 'deleteAdminNote', 'ADMIN_ONLY', 'FORBIDDEN'],
    [subject, 'deleteAdminNote', 'ADMIN_ONLY', 'NOT_FOUND'],
    [superadmin, 'deleteAdminNote', 'AUTHOR_ONLY', 'NOT_FOUND'],
    [superadmin, 'deleteAdminNote', 'SUPERADMIN_ONLY', 'OK'],
    [author, 'updateAdminNote', 'AUTHOR_ONLY', 'OK'],
  ];
  for (const [user, name, note, expected] of attempts)
    expect(await outcome(user, name, notes[note])).toBe(expected);
  const { id, input } = notes.AUTHOR_ONLY;
  expect(await outcome(author, 'updateAdminNote', { id, input: { ...input, version: 1 } })).toBe('CONFLICT');
});
