import { strFromU8, unzipSync } from 'fflate';
import { buildAdmin, journalOf, outcome, sheetOf, WHY } from '../../../test/harness/administration.js';
import { buildEvent, send } from '../../../test/harness/builders.js';
import { interceptingSql } from '../../../test/harness/sql-spy.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp({ LOG_LEVEL: 'silent' });
let admin;
beforeEach(async () => {
  admin = await buildAdmin(app);
});

describe('an event', () => {
  const decide = ({ eventId }, decision) =>
    admin.call('moderateEvent', { ...WHY, id: eventId, decision }, 'visibility decisions');
  const publish = ({ owner, eventId }) =>
    outcome(owner, 'updateEvent', { id: eventId, input: { visibility: 'PUBLIC' } });
  const listed = async (filter) =>
    (await admin.call('moderatedEvents', { filter }, 'items { id }')).items.map(({ id }) => id);

  async function traces({ eventId }) {
    const texts = [
      JSON.stringify(await app.guest.call('events', {}, 'items { id }')),
      JSON.stringify((await app.guest.tryCall('event', { id: eventId }, 'id')).data),
    ];
    for (const path of ['/sitemap.xml', `/events/${eventId}/calendar.ics`])
      texts.push(await (await fetch(app.url + path)).text());
    return texts.filter((text) => text.includes(eventId)).length;
  }

  test('that is hidden is gone for visitors, and only an admin brings it back', async () => {
    const game = await buildEvent(app, { players: 1 });
    const {
      owner,
      eventId,
      players: [player],
    } = game;
    expect(await traces(game)).toBe(4);
    expect(await decide(game, 'HIDE')).toEqual({
      visibility: 'PRIVATE',
      decisions: ['UNHIDE', 'CANCEL', 'DELETE'],
    });
    expect([await traces(game), await publish(game), await listed({ state: 'HIDDEN' })]).toEqual([
      0,
      'VALIDATION',
      [eventId],
    ]);
    expect(await outcome(await app.user(), 'register', { eventId })).toBe('NOT_FOUND');
    expect(await player.event(eventId, 'title')).toEqual({ title: 'La Trêve' });
    expect(await owner.event(eventId, 'hiddenReason')).toEqual({ hiddenReason: WHY.reason });
    expect(await app.mails()).toMatchObject([{ to: owner.email, text: expect.stringContaining(WHY.reason) }]);

    await decide(game, 'UNHIDE');
    expect(await traces(game)).toBe(4);
  });

  test('that an admin deleted stays hidden when its owner restores it', async () => {
    const game = await buildEvent(app, { visibility: 'RESTRICTED' });
    const ownerId = game.owner.id;
    await decide(game, 'HIDE');
    expect((await decide(game, 'DELETE')).decisions).toEqual(['RESTORE']);
    expect([await listed({ ownerId }), await listed({ ownerId, state: 'DELETED' })]).toEqual([
      [],
      [game.eventId],
    ]);
    await game.owner.call('restoreEvent', { id: game.eventId });
    expect([await traces(game), await publish(game)]).toEqual([0, 'VALIDATION']);
    expect((await decide(game, 'UNHIDE')).visibility).toBe('RESTRICTED');
  });

  test('with registrants is cancelled, with the reason, before it is deleted', async () => {
    const game = await buildEvent(app, { players: 1 });
    expect(await outcome(admin, 'moderateEvent', { id: game.eventId, decision: 'DELETE' })).toBe(
      'INVALID_STATE',
    );
    expect(await traces(game)).toBe(4);
    await decide(game, 'CANCEL');
    expect((await app.mails()).find(({ to }) => to === game.players[0].email).text).toContain(WHY.reason);
    for (const decision of ['DELETE', 'RESTORE']) await decide(game, decision);
    expect(await journalOf(admin, { actorId: admin.id, category: 'EVENTS' })).toEqual(
      ['annulé', 'supprimé', 'restauré'].map((done) => `a ${done} l’événement (Signalement vérifié)`),
    );
    const reinstated = { id: game.eventId, input: { status: 'PLANNED' } };
    expect([await outcome(game.owner, 'updateEvent', reinstated), await traces(game)]).toEqual(['OK', 0]);
  });

  test.each([true, false])('is reassigned, and its former owner kept: %s', async (keepsFormerOwner) => {
    const { owner, eventId } = await buildEvent(app);
    const heir = await app.user();
    const reassign = ({ id }) =>
      outcome(admin, 'reassignEvent', { id: eventId, ownerId: id, keepsFormerOwner });
    expect(await reassign(await app.user({ status: 'SUSPENDED' }))).toBe('INVALID_STATE');
    expect(await reassign(heir)).toBe('OK');
    const abilities = async (user) => (await user.event(eventId, 'viewerCan { own edit }')).viewerCan;
    expect([await abilities(heir), await abilities(owner)]).toEqual([
      { own: true, edit: true },
      { own: false, edit: keepsFormerOwner },
    ]);
    expect((await app.mails()).map(({ to }) => to).sort()).toEqual([heir.email, owner.email].sort());
  });
});

describe('the journal', () => {
  test.each([
    "UPDATE audit_entries SET reason = 'Autre'",
    'DELETE FROM audit_entries',
    'TRUNCATE audit_entries',
  ])('refuses %s', async (statement) => {
    await buildEvent(app);
    await expect(app.sql(statement)).rejects.toThrow('immutable');
  });

  test('takes its action with it when it cannot be written, and the reverse', async () => {
    const user = await app.user();
    await app.discardMails();
    // The entry is a suspension's last write, and a role's mail comes after its entry.
    for (const [name, table] of [
      ['suspendUser', 'audit_entries'],
      ['grantRole', 'mails'],
    ]) {
      const fail = (sql) => sql.replace(`INSERT INTO "${table}"`, 'INSERT INTO nowhere');
      const args = { id: user.id, userId: user.id, role: 'ORGANIZER' };
      expect(await interceptingSql(fail, () => outcome(admin, name, args))).toBe('INTERNAL_SERVER_ERROR');
    }
    expect(await user.call('me', {}, 'roles')).toEqual({ roles: ['PLAYER'] });
    expect([await journalOf(admin, { userId: user.id }), await app.mails()]).toEqual([[], []]);
  });

  test('is filtered by person, kind, event, reason and day in Paris', async () => {
    const { owner, eventId } = await buildEvent(app);
    app.now = new Date('2027-03-28T21:59:59Z');
    await admin.call('moderateEvent', { id: eventId, decision: 'HIDE', reason: 'Titre déplacé' });
    app.advance({ seconds: 1 });
    await admin.call('endUserSessions', { id: owner.id, reason: 'Vol' });
    const [created, hidden, ended] = ['event.created', 'event.hidden', 'session.ended'];
    const filters = [
      [{ actorId: admin.id }, [ended, hidden]],
      [{ userId: owner.id }, [ended]],
      [{ personId: owner.id }, [ended, created]],
      [{ personId: owner.id, category: 'ACCOUNTS' }, [ended]],
      [{ eventId }, [hidden, created]],
      [{ eventId, action: created }, [created]],
      [{ eventId, category: 'GAMES' }, []],
      [{ search: 'DEPLACE' }, [hidden]],
      [{ from: '2027-03-28', to: '2027-03-28' }, [hidden]],
      [{ from: '2027-03-29' }, [ended]],
      [{ actorId: 'not-an-id' }, []],
    ];
    for (const [filter, expected] of filters) {
      const { items } = await admin.call('auditEntries', { filter }, 'items { action }');
      expect([filter, items.map(({ action }) => action)]).toEqual([filter, expected]);
    }
  });

  test('is exported with formulas as text, and records its export', async () => {
    const user = await app.user({ first_name: '@Maud' });
    await admin.call('endUserSessions', { id: user.id, reason: '=1+1' });
    const filter = { userId: user.id };
    const row = (guard) => [
      '2027-03-10 10:00:00',
      'Sacha Perrin',
      'a fermé les sessions de @Maud Perrin',
      `${guard}@Maud Perrin`,
      '',
      `${guard}=1+1`,
      'Comptes',
      'session.ended',
    ];
    const bytes = async (format) =>
      Buffer.from((await admin.call('auditFile', { filter, format }, 'base64')).base64, 'base64');
    expect(String(await bytes('CSV')).split('\r\n')[1]).toBe(row("'").join(';'));
    expect((await sheetOf(admin, 'auditFile', { filter }))[1].map((cell) => cell ?? '')).toEqual(row(''));
    expect(strFromU8(unzipSync(await bytes('XLSX'))['xl/worksheets/sheet1.xml'])).not.toContain('<f>');
    expect(await journalOf(admin, { actorId: admin.id, category: 'SYSTEM' })).toEqual(
      Array(3).fill('a exporté 1 ligne du journal'),
    );
  });

  test('tells of a team’s small change only when an admin makes it from outside, and once', async () => {
    const { owner, eventId } = await buildEvent(app);
    const { id } = await owner.call('createCharacter', { eventId, input: { name: 'La Pie' } }, 'id');
    for (const [user, name] of [
      [owner, 'Dortoir'],
      [admin, 'Navette'],
    ])
      await user.call('createTeamColumn', { eventId, name, isRequirement: false });
    for (const name of ['Le Geai', 'Le Merle']) await admin.call('updateCharacter', { id, input: { name } });
    expect(await journalOf(admin, { eventId, category: 'GAMES' })).toEqual([
      expect.stringContaining('le personnage'),
      'a usé de ses droits d’administrateur pour agir sur les participants',
      'a modifié le personnage « Le Merle »',
    ]);
  });

  test('words what people do to themselves as their own', async () => {
    const user = await buildAdmin(app, 'SUPERADMIN');
    await buildAdmin(app, 'SUPERADMIN');
    for (const photoConsent of [true, false]) await user.call('updateProfile', { input: { photoConsent } });
    await user.call('revokeRole', { ...WHY, userId: user.id, role: 'SUPERADMIN' });
    expect(await journalOf(admin, { userId: user.id })).toEqual([
      'a donné son accord aux photos',
      'a retiré son accord aux photos',
      'a renoncé au rôle « Super administrateur » (Signalement vérifié)',
    ]);
  });

  test('names nothing of a story, nor a message to come, to an admin who plays in it', async () => {
    const game = await buildEvent(app, { players: 1 });
    const { owner, eventId } = game;
    await owner.call('createCharacter', { eventId, input: { name: 'Le Traître' } });
    await send(game, { subject: 'Le duc est mort', schedule: { at: '2027-04-29T15:00:00Z' } });
    const secrets = async () =>
      [
        ...(await journalOf(admin, { eventId })),
        ...(await sheetOf(admin, 'auditFile', { filter: { eventId }, format: 'CSV' })),
      ]
        .join()
        .match(/Traître|duc/g);
    expect(await secrets()).toHaveLength(4);
    await admin.call('register', { eventId });
    expect(await secrets()).toBeNull();
  });
});
