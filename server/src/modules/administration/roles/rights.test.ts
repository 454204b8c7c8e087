import {
  buildAdmin,
  giveSecondFactor,
  journalOf,
  outcome,
  WHY,
} from '../../../../test/harness/administration.js';
import { buildEvent, buildQuestion, joinTeam, plain } from '../../../../test/harness/builders.js';
import { interceptingSql } from '../../../../test/harness/sql-spy.js';
import { atStartingGate } from '../../../../test/harness/starting-gate.js';
import { onPostgresServer } from '../../../../test/harness/storage.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();
let admin, superadmin;
beforeEach(async () => {
  await app.sql('DELETE FROM role_grants');
  [admin, superadmin] = [await buildAdmin(app), await buildAdmin(app, 'SUPERADMIN')];
  await app.discardMails();
});

const TOMORROW = '2027-03-11T09:00:00.000Z';
const create = (user) => outcome(user, 'createEvent', { input: { title: 'Jeu' } });
const rolesOf = async (user) => (await user.call('me', {}, 'roles')).roles;
const setForRole = (by, id, role, isHeld) => outcome(by, 'setRolePermission', { id, role, isHeld });
const setActive = (by, id, isActive) => outcome(by, 'setPermissionActive', { id, isActive });

describe('a permission', () => {
  test.each(
    [
      ['events.create', 'createEvent', { input: { title: 'Jeu' } }],
      ['events.moderate', 'moderatedEvents'],
      ['users.read', 'managedUsers'],
      ['users.manage', 'resendUserVerification', { id: 'nobody' }, 'NOT_FOUND'],
      ['notes.manage', 'adminNotes'],
      ['roles.manage', 'roleOverview'],
      ['audit.read', 'auditEntries'],
      ['support.manage', 'contactMessages'],
      ['reports.read', 'report', { from: '2027-03-01', to: '2027-03-01' }],
      ['system.monitor', 'failedJobs'],
    ].map(([id, name, args = {}, allowed = 'OK']) => [id, name, args, allowed]),
  )(
    '%s stops %s on the next request, taken from the role or switched off',
    async (id, name, args, allowed) => {
      const both = async () => [await outcome(admin, name, args), await outcome(superadmin, name, args)];
      for (const set of [
        (on) => setForRole(superadmin, id, 'ADMIN', on),
        (on) => setActive(superadmin, id, on),
      ]) {
        await set(false);
        expect(await both()).toEqual(['FORBIDDEN', allowed]);
        await set(true);
        expect(await outcome(admin, name, args)).toBe(allowed);
      }
    },
  );

  test('users.read, once off, closes the registrants’ answers to an admin, but not in their own event', async () => {
    const game = await buildEvent(app, { players: 1 });
    const [{ id }] = game.registrations;
    const answers = [{ questionId: await buildQuestion(game, { isSensitive: true }), values: ['Asthme'] }];
    await game.players[0].call('saveAnswers', { registrationId: id, answers });
    const read = async () => (await admin.registration(id, 'answers { text }')).answers;
    expect(await read()).toEqual([{ text: 'Asthme' }]);
    await setActive(superadmin, 'users.read', false);
    const found = [await read()];
    await joinTeam(app, game, { role: 'ORGANIZER' }, admin);
    found.push(await read());
    await setActive(superadmin, 'users.read', true);
    expect(found).toEqual([[], [{ text: 'Asthme' }]]);
  });

  test('events.create, taken from admins, leaves one who is an organiser with the quota', async () => {
    await superadmin.call('grantRole', { ...WHY, userId: admin.id, role: 'ORGANIZER' });
    const quota = async () => (await admin.call('eventCreation', {}, 'quota { remaining }')).quota;
    await setForRole(superadmin, 'events.create', 'ADMIN', false);
    const without = await quota();
    await setForRole(superadmin, 'events.create', 'ADMIN', true);
    expect([without, await quota()]).toEqual([{ remaining: 5 }, null]);
  });

  test('taken from organisers also stops their scripts, and those who organise without the role', async () => {
    const game = await buildEvent(app);
    const creators = [
      game.owner,
      await app.apiToken(game.owner, { canWrite: true }),
      await joinTeam(app, game, { role: 'ORGANIZER' }),
    ];
    await setForRole(admin, 'events.create', 'ORGANIZER', false);
    expect(await Promise.all(creators.map(create))).toEqual(Array(3).fill('FORBIDDEN'));
    await setForRole(admin, 'events.create', 'ORGANIZER', true);
    expect(await Promise.all(creators.map(create))).toEqual(Array(3).fill('OK'));
    expect(await journalOf(admin, { actorId: admin.id })).toEqual([
      'a retiré la permission « events.create » au rôle « Organisateur » (Signalement vérifié)',
      'a donné la permission « events.create » au rôle « Organisateur » (Signalement vérifié)',
    ]);
  });

  test('that an admin adds can be queried by its holders until it is deleted', async () => {
    const organizer = await app.user({ role: 'ORGANIZER' });
    const held = async () => (await organizer.call('me', {}, 'permissions')).permissions.sort();
    const input = { name: 'Badges', resource: 'Badges', action: 'print' };
    await admin.call('createPermission', { input });
    for (const change of [{}, { resource: 'users' }, { action: 'deux mots' }])
      expect(await outcome(admin, 'createPermission', { input: { ...input, ...change } })).toBe('VALIDATION');
    await setForRole(admin, 'badges.print', 'ORGANIZER', true);
    expect(await held()).toEqual(['badges.print', 'events.create']);
    await admin.call('deletePermission', { id: 'badges.print' });
    expect(await outcome(superadmin, 'deletePermission', { id: 'events.create' })).toBe('INVALID_STATE');
    expect(await held()).toEqual(['events.create']);
  });
});

test('a temporary role ends before any sweep, which then records it once', async () => {
  const user = await app.user();
  await superadmin.call('grantRole', { ...WHY, userId: user.id, role: 'ADMIN', endsAt: TOMORROW });
  const state = async () => [
    await outcome(user, 'adminOverview'),
    (await admin.call('roleAssignments', { filter: { context: 'TEMPORARY' } }, 'total')).total,
  ];
  app.advance({ days: 1, seconds: -1 });
  await app.sweep();
  expect(await state()).toEqual(['OK', 1]);
  app.advance({ seconds: 1 });
  expect(await state()).toEqual(['FORBIDDEN', 0]);

  await Promise.all([app.sweep(), app.sweep()]);
  await app.sweep();
  expect(await journalOf(admin, { userId: user.id })).toEqual([
    'a donné le rôle « Administrateur » à Maud Perrin, jusqu’au jeudi 11 mars 2027 à 10 h 00 (Signalement vérifié)',
    'a mis fin au rôle « Administrateur » de Maud Perrin, arrivé à son terme',
  ]);
  expect((await app.mails()).map(({ subject }) => subject)).toEqual([
    'Un rôle vous est attribué',
    'Votre rôle temporaire a pris fin',
  ]);
  expect(await outcome(admin, 'grantRole', { userId: user.id, role: 'ORGANIZER', endsAt: TOMORROW })).toBe(
    'VALIDATION',
  );
});

describe('nobody raises their own rights', () => {
  test('by a role, a longer term or their own request', async () => {
    const temporary = await buildAdmin(app);
    await superadmin.call('grantRole', {
      ...WHY,
      userId: temporary.id,
      role: 'SUPERADMIN',
      endsAt: TOMORROW,
    });
    for (const user of [admin, temporary]) {
      for (const role of ['ORGANIZER', 'ADMIN', 'SUPERADMIN'])
        expect(await outcome(user, 'grantRole', { userId: user.id, role })).toBe('FORBIDDEN');
      const { id } = await user.call('requestOrganizerRole', { justification: 'Un jeu.' }, 'id');
      expect(await outcome(user, 'reviewRoleRequest', { id, isApproved: true })).toBe('FORBIDDEN');
    }
    const userId = (await app.user()).id;
    for (const role of ['ADMIN', 'SUPERADMIN'])
      expect(await outcome(admin, 'grantRole', { userId, role })).toBe('FORBIDDEN');
    expect(await outcome(superadmin, 'grantRole', { userId, role: 'ADMIN', password: 'faux' })).toBe(
      'VALIDATION',
    );
    expect(await rolesOf(admin)).toEqual(['PLAYER', 'ADMIN']);
  });

  test('by the permissions of a role that they hold, or by switching one on', async () => {
    await superadmin.call('grantRole', { ...WHY, userId: admin.id, role: 'ORGANIZER' });
    await admin.call('createPermission', { input: { name: 'Clés', action: 'keys' } });
    for (const role of ['PLAYER', 'ORGANIZER', 'ADMIN', 'SUPERADMIN'])
      expect(await setForRole(admin, 'keys', role, true)).toBe('FORBIDDEN');

    await setForRole(superadmin, 'keys', 'PLAYER', true);
    for (const id of ['keys', 'audit.read']) {
      await setActive(superadmin, id, false);
      expect(await setActive(admin, id, true)).toBe('FORBIDDEN');
      expect((await admin.call('me', {}, 'permissions')).permissions).not.toContain(id);
      await setActive(superadmin, id, true);
    }
    await superadmin.call('deletePermission', { id: 'keys' });
  });

  test('by entering a team, rising in it or taking its event', async () => {
    const game = await buildEvent(app);
    const { eventId } = game;
    const input = { role: 'ORGANIZER' };
    const takeRole = () => outcome(admin, 'grantEventRole', { userId: admin.id, eventId, ...input });
    expect(await takeRole()).toBe('FORBIDDEN');
    expect(await outcome(admin, 'reassignEvent', { id: eventId, ownerId: admin.id })).toBe('FORBIDDEN');
    expect(await outcome(admin, 'reassignEvent', { id: eventId, ownerId: admin.id.toUpperCase() })).not.toBe(
      'OK',
    );
    expect(
      await outcome(admin, 'inviteTeamMember', { eventId, email: admin.email.toUpperCase(), input }),
    ).toBe('VALIDATION');

    await admin.call('inviteTeamMember', { eventId, email: 'autre@example.org', input });
    await app.sql("UPDATE users SET email = 'autre@example.org' WHERE id = $1", [admin.id]);
    const [invitation] = await admin.call('myInvitations', {}, 'id');
    expect(await outcome(admin, 'acceptInvitation', invitation)).toBe('FORBIDDEN');

    await joinTeam(app, game, { role: 'GAME_MASTER' }, Object.assign(admin, { email: 'autre@example.org' }));
    const [{ id }] = await app.sql('SELECT id FROM team_members WHERE event_id = $1', [eventId]);
    expect(await takeRole()).toBe('FORBIDDEN');
    expect(await outcome(admin, 'updateTeamMember', { id, input })).toBe('FORBIDDEN');
    expect(await outcome(admin, 'transferEvent', { teamMemberId: id })).toBe('FORBIDDEN');
    expect(await app.sql('SELECT kind FROM event_standing WHERE user_id = $1', [admin.id])).toEqual([
      { kind: 'GAME_MASTER' },
    ]);
  });

  test('by writing their id in capitals', async () => {
    for (const user of [admin, superadmin])
      expect(await outcome(user, 'grantRole', { userId: user.id.toUpperCase(), role: 'ORGANIZER' })).not.toBe(
        'OK',
      );
  });
});

test.each(['ADMIN', 'SUPERADMIN'])('an admin cannot act on someone who is %s', async (role) => {
  const peer = await app.user({ role });
  const { id } = await peer.call('requestOrganizerRole', { justification: 'Un jeu.' }, 'id');
  const game = await buildEvent(app);
  await joinTeam(app, game, { role: 'GAME_MASTER' }, peer);
  await giveSecondFactor(app, peer);
  const args = {
    id: peer.id,
    userId: peer.id,
    intoId: peer.id,
    eventId: game.eventId,
    role: 'ORGANIZER',
    input: { firstName: 'Zoé' },
  };
  for (const name of [
    'editUser',
    'suspendUser',
    'activateUser',
    'resendUserVerification',
    'endUserSessions',
    'resetUserSecondFactor',
    'mergeUnclaimedUser',
    'exportUserData',
    'eraseUser',
    'grantRole',
    'revokeRole',
    'grantEventRole',
    'revokeEventRole',
  ])
    expect([name, await outcome(admin, name, args)]).toEqual([name, 'FORBIDDEN']);
  expect(await outcome(admin, 'revokeRole', { ...args, role })).toBe('FORBIDDEN');
  expect(await outcome(admin, 'reviewRoleRequest', { id, isApproved: true })).toBe('FORBIDDEN');

  const abilities = async (user) =>
    (await user.call('managedUser', args, 'viewerCan { suspend erase revoke }')).viewerCan;
  expect(await abilities(admin)).toEqual({ suspend: false, erase: false, revoke: [] });
  expect(await abilities(superadmin)).toEqual({ suspend: true, erase: true, revoke: [role] });
  expect(await outcome(superadmin, 'suspendUser', args)).toBe('OK');
});

test('an admin gives, changes and takes back a place in a team', async () => {
  const { eventId, owner } = await buildEvent(app);
  const user = await app.user();
  const place = { ...WHY, eventId, userId: user.id };
  const abilities = async () => (await user.event(eventId, 'viewerCan { readStory edit }')).viewerCan;
  await admin.call('grantEventRole', { ...place, role: 'GAME_MASTER' });
  expect(await abilities()).toEqual({ readStory: true, edit: false });
  expect((await app.mails()).map(({ to }) => to).sort()).toEqual([owner.email, user.email].sort());
  await admin.call('grantEventRole', { ...place, role: 'ORGANIZER' });
  expect(await abilities()).toEqual({ readStory: true, edit: true });
  await admin.call('revokeEventRole', place);
  expect(await abilities()).toEqual({ readStory: false, edit: false });
  expect(await outcome(admin, 'revokeEventRole', { eventId, userId: owner.id })).toBe('INVALID_STATE');
});

describe('one superadmin always remains', () => {
  /** Neither can reach the journal, the last step, until both have got as far as they can. */
  async function race(name, targetOf = (_self, other) => other) {
    const rival = await buildAdmin(app, 'SUPERADMIN');
    const strike = (self, other) => {
      const { id } = targetOf(self, other);
      return outcome(self, name, { id, userId: id, role: 'SUPERADMIN' });
    };
    const gate = { lock: 'LOCK audit_entries IN EXCLUSIVE MODE', count: 2 };
    const codes = await atStartingGate(app, gate, () =>
      Promise.all([strike(superadmin, rival), strike(rival, superadmin)]),
    );
    const left = await app.sql(
      "SELECT FROM role_grants JOIN users ON users.id = user_id WHERE role = 'SUPERADMIN' AND status = 'ACTIVE'",
    );
    return { done: codes.filter((code) => code === 'OK').length, left: left.length, codes };
  }

  test.each(['revokeRole', 'suspendUser', 'eraseUser'])(
    'when two run %s on each other at once',
    async (name) => {
      const { codes, ...result } = await race(name);
      expect(result).toEqual({ done: 1, left: 1 });
      // With no gate, the loser may be stopped earlier: at their session, or at their erased password.
      expect(codes.find((code) => code !== 'OK')).toMatch(
        onPostgresServer ? /FORBIDDEN/ : /FORBIDDEN|UNAUTHORIZED|VALIDATION/,
      );
    },
  );

  test('when two step down at once', async () => {
    expect(await race('revokeRole', (self) => self)).toMatchObject({ done: 1, left: 1 });
  });

  // The embedded database has one connection, so nothing there can race.
  if (onPostgresServer) {
    test.each(['revokeRole', 'suspendUser'])(
      'control: with the lock stripped from its SQL, %s leaves none',
      async (name) => {
        const strip = (sql) => sql.replace('pg_advisory_xact_lock', '');
        expect(await interceptingSql(strip, () => race(name))).toMatchObject({ done: 2, left: 0 });
      },
    );
  }

  test('and a temporary one does not count', async () => {
    const temporary = await buildAdmin(app);
    await superadmin.call('grantRole', {
      ...WHY,
      userId: temporary.id,
      role: 'SUPERADMIN',
      endsAt: TOMORROW,
    });
    const args = { ...WHY, id: superadmin.id, userId: superadmin.id, role: 'SUPERADMIN', endsAt: TOMORROW };
    const attempts = [
      ...['revokeRole', 'grantRole', 'suspendUser', 'eraseUser'].map((name) => [temporary, name]),
      ...['revokeRole', 'deactivateAccount', 'deleteAccount'].map((name) => [superadmin, name]),
    ];
    for (const [user, name] of attempts)
      expect(plain(`${name}: ${(await user.tryCall(name, args)).message}`)).toContain(
        'le dernier super administrateur',
      );

    await superadmin.call('grantRole', { ...WHY, userId: temporary.id, role: 'SUPERADMIN' });
    expect(await superadmin.call('revokeRole', args)).toBeNull();
    expect(await rolesOf(superadmin)).toEqual(['PLAYER']);
  });
});
