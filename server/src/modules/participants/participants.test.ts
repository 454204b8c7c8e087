import { buildEvent, buildTier, joinTeam, plain } from '../../../test/harness/builders.js';
import * as op from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

const guests = (count, more = {}) =>
  Array.from({ length: count }, (_, index) => ({
    firstName: `Invité ${index}`,
    lastName: 'Morvan',
    ...more,
  }));
const add = ({ owner, eventId }, people, more = {}) =>
  owner.tryCall('addParticipants', { eventId, people, ...more }, 'id status');
const offers = async ({ owner, eventId }) =>
  (await owner.event(eventId, 'registrations { pendingReason }')).registrations.filter(
    ({ pendingReason }) => pendingReason === 'OFFER',
  ).length;

test('guests who come and go with their own seats set off no offer', async () => {
  const game = await buildEvent(app, { players: 6, maxParticipants: 4 });
  const { owner, eventId, players, registrations } = game;
  expect(plain((await add(game, guests(3))).fields.overflow)).toMatch('Il manque 3 places');
  const { data } = await add(game, guests(3), { overflow: 'RAISE_LIMITS' });
  expect(await owner.event(eventId, 'maxParticipants currentParticipants')).toEqual({
    maxParticipants: 7,
    currentParticipants: 7,
  });
  await owner.call('cancelRegistrations', {
    eventId,
    ids: data.addParticipants.map(({ id }) => id),
    lowerLimits: true,
  });
  expect([await offers(game), await app.mails(), await owner.event(eventId, 'maxParticipants')]).toEqual([
    0,
    [],
    { maxParticipants: 4 },
  ]);
  await players[0].run(op.CANCEL, registrations[0]);
  expect(await offers(game)).toBe(1);
});

test('the team adds people past the deadline, once each, and queues or seats those who pass a quota', async () => {
  const game = await buildEvent(app, { registrationDeadline: app.now });
  const { owner, eventId } = game;
  const tierId = await buildTier(game, { name: 'PJ', quota: 1, priceCents: 85_00 });
  const { data } = await add(game, guests(2, { tierId, email: 'morvan@example.org' }), {
    overflow: 'WAITING_LIST',
  });
  expect([data.addParticipants.map(({ status }) => status), await app.mails()]).toEqual([
    ['CONFIRMED', 'WAITING_LIST'],
    [],
  ]);
  expect((await add(game, guests(1, { email: 'MORVAN@example.org' }))).message).toMatch('figure déjà');
  expect((await add(game, guests(1, { phone: '12' }))).fields).toHaveProperty(['people.0.phone']);

  const ids = data.addParticipants.map(({ id }) => id);
  expect((await owner.tryCall('seatRegistrations', { eventId, ids })).code).toBe('LIMIT_REACHED');
  const seated = await owner.call(
    'seatRegistrations',
    { eventId, ids, raiseLimits: true, notify: false },
    'tier { quota } balance { dueCents }',
  );
  expect(seated).toEqual(Array(2).fill({ tier: { quota: 2 }, balance: { dueCents: 85_00 } }));
  expect(await owner.call('inviteToClaim', { eventId, ids })).toBe(2);
  expect((await app.mails()).map(({ to }) => to)).toEqual(['morvan@example.org']);
});

test('a bulk action that names another event’s registration does nothing', async () => {
  const [{ owner, eventId, registrations }, other] = [
    await buildEvent(app, { players: 1 }),
    await buildEvent(app, { players: 1 }),
  ];
  const ids = [registrations[0].id, other.registrations[0].id];
  const { teamColumns } = await owner.call(
    'createTeamColumn',
    { eventId, name: 'Dortoir', isRequirement: false },
    'teamColumns { id }',
  );
  for (const name of ['cancelRegistrations', 'seatRegistrations', 'inviteToClaim', 'setTeamValues'])
    expect((await owner.tryCall(name, { eventId, ids, columnId: teamColumns[0].id })).code).toBe('NOT_FOUND');
  expect((await owner.tryCall('checkIn', { eventId, registrationId: ids[1] })).code).toBe('NOT_FOUND');
  expect((await owner.registration(ids[0], 'status')).status).toBe('CONFIRMED');
});

test('an arrival noted with no network keeps its time, and only another’s is a double', async () => {
  const game = await buildEvent(app, { players: 3 });
  const { owner, eventId, registrations } = game;
  const gameMaster = await joinTeam(app, game, { role: 'GAME_MASTER' });
  app.advance({ minutes: 10 });
  const at = app.now.toISOString();
  app.advance({ hours: 1 });
  async function send(by, index, time) {
    const args = { eventId, registrationId: registrations[index].id, at: time };
    const outcome = await by.call('checkIn', args, 'wasAlreadyIn registration { checkedInAt }');
    return [outcome.wasAlreadyIn, outcome.registration.checkedInAt];
  }
  const now = app.now.toISOString();
  expect(await send(gameMaster, 0, at)).toEqual([false, at]);
  expect(await send(gameMaster, 0, at)).toEqual([false, at]);
  expect(await send(gameMaster, 0, now)).toEqual([true, at]);
  expect(await send(owner, 0, at)).toEqual([true, at]);
  // From devices whose clocks are wrong.
  expect(await send(owner, 1, '2100-01-01T00:00:00Z')).toEqual([false, now]);
  expect(await send(owner, 2, '2001-01-01T00:00:00Z')).toEqual([false, now]);
  // Sent again after a lost answer, then scanned again.
  app.advance({ minutes: 1 });
  expect(await send(owner, 1, '2100-01-01T00:00:00Z')).toEqual([false, now]);
  expect(await send(owner, 2, '2001-01-01T00:00:00Z')).toEqual([false, now]);
  expect(await send(owner, 1, '2100-01-01T00:01:00Z')).toEqual([true, now]);
});

test('a minor’s guardian consents through a mailed link, which works once', async () => {
  const { owner, eventId } = await buildEvent(app);
  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { contentWarnings: ['Deuil'] } });
  const minor = await app.user();
  const { id: registrationId } = await minor.call('register', { eventId, birthDate: '2010-06-01' }, 'id');
  const ask = (email) => minor.tryCall('requestGuardianConsent', { registrationId, email });
  const state = () => owner.registration(registrationId, 'missing { kind } guardianConsent { name phone }');
  expect((await ask(minor.email.toUpperCase())).fields).toHaveProperty('email');
  await app.discardMails();
  await ask('erreur@example.org');
  await ask('parent@example.org');
  const tokens = Object.fromEntries((await app.mails()).map(({ to, token }) => [to, token]));
  const token = tokens['parent@example.org'];
  const read = (token) => app.guest.call('guardianRequest', { token }, 'childName contentWarnings');
  expect([await read(tokens['erreur@example.org']), await read(token)]).toEqual([
    null,
    { childName: 'Maud Perrin', contentWarnings: ['Deuil'] },
  ]);

  await minor.run(op.UPDATE_PROFILE, { input: { birthDate: '1990-06-01' } });
  expect((await state()).missing).toEqual([{ kind: 'GUARDIAN_CONSENT' }]);
  const give = (by) =>
    by.tryCall('giveGuardianConsent', { token, input: { name: 'Idir Perrin', phone: '01 99 00 12 34' } });
  expect([(await give(minor)).code, (await give(app.guest)).code, (await give(app.guest)).code]).toEqual([
    'FORBIDDEN',
    undefined,
    'INVALID_LINK',
  ]);
  expect(await state()).toEqual({
    missing: [],
    guardianConsent: { name: 'Idir Perrin', phone: '+33 1 99 00 12 34' },
  });
});

test('the desk flags what is missing, remembers the first scan, and can undo it', async () => {
  const game = await buildEvent(app, { priceCents: 20_00, maxParticipants: 1 });
  const { owner, eventId } = game;
  const gameMaster = await joinTeam(app, game, { role: 'GAME_MASTER' });
  const { data } = await add(game, guests(2, { birthDate: '2012-01-01' }), { overflow: 'WAITING_LIST' });
  const [{ id }, waiting] = data.addParticipants;
  const { teamColumns } = await owner.call(
    'createTeamColumn',
    { eventId, name: 'Adhésion', isRequirement: true },
    'teamColumns { id }',
  );
  const scan = (by) =>
    by.call(
      'checkIn',
      { eventId, registrationId: id },
      'wasAlreadyIn registration { checkedInAt checkedInBy { id } missing { label } }',
    );

  const first = await scan(gameMaster);
  expect([first.wasAlreadyIn, first.registration.missing.map(({ label }) => label)]).toEqual([
    false,
    ['Paiement incomplet', 'Autorisation parentale', 'Adhésion'],
  ]);
  await owner.call('addLedgerLine', {
    registrationId: id,
    input: { kind: 'PAYMENT', amountCents: 20_00, method: 'CASH' },
  });
  await owner.call('recordGuardianConsent', { registrationId: id, input: { name: 'Anne Morvan' } });
  for (const change of [{ text: 'N° 12' }, { isTicked: true }])
    await owner.call('setTeamValues', { columnId: teamColumns[0].id, ids: [id], ...change });
  app.advance({ minutes: 5 });
  expect(await scan(owner)).toEqual({
    wasAlreadyIn: true,
    registration: {
      checkedInAt: first.registration.checkedInAt,
      checkedInBy: { id: gameMaster.id },
      missing: [],
    },
  });
  expect((await owner.registration(id, 'teamValues { isTicked text }')).teamValues).toEqual([
    { isTicked: true, text: 'N° 12' },
  ]);

  await gameMaster.call('undoCheckIn', { registrationId: id });
  expect((await scan(owner)).wasAlreadyIn).toBe(false);
  expect((await owner.tryCall('checkIn', { eventId, registrationId: waiting.id })).message).toMatch(
    'liste d’attente',
  );
  const { items } = await owner.call('eventHistory', { eventId, registrationId: id }, 'items { summary }');
  expect(items.map(({ summary }) => plain(summary)).reverse()).toEqual([
    'a ajouté Invité 0 Morvan',
    'a pointé l’arrivée',
    'a enregistré un paiement de 20 € pour Invité 0 Morvan',
    'a enregistré une autorisation parentale sur papier',
    'a rempli « Adhésion »',
    'a coché « Adhésion »',
    'a annulé le pointage',
    'a pointé l’arrivée',
  ]);
});

test('an offer to someone with no address goes to the owner', async () => {
  const game = await buildEvent(app, { players: 1, maxParticipants: 1 });
  await add(game, guests(1), { overflow: 'WAITING_LIST' });
  await game.players[0].run(op.CANCEL, game.registrations[0]);
  expect((await app.mails()).find(({ to }) => to === game.owner.email).text).toContain(
    'réservée à Invité 0 Morvan',
  );
});

test('redirecting a record that has a payment needs the money area', async () => {
  const game = await buildEvent(app, { priceCents: 5000 });
  const host = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['PARTICIPANTS'] });
  const person = { firstName: 'Yann', lastName: 'Roux' };
  const [{ id: registrationId }] = await host.call(
    'addParticipants',
    { eventId: game.eventId, people: [person] },
    'id',
  );
  const redirect = async (user, email) =>
    (await user.tryCall('updateUnclaimed', { registrationId, input: { ...person, email } })).fields?.email;
  expect(await redirect(host, 'yann@example.org')).toBeUndefined();
  await game.owner.call('addLedgerLine', {
    registrationId,
    input: { kind: 'PAYMENT', amountCents: 100, method: 'CASH' },
  });
  expect([await redirect(host, host.email), await redirect(game.owner, 'roux@example.org')]).toEqual([
    expect.stringContaining('aux paiements'),
    undefined,
  ]);
});
