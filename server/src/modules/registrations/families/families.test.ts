import { buildCastCharacter, buildChild, buildEvent, plain } from '../../../../test/harness/builders.js';
import * as op from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

test('a father who is offered the only seat can wait with his daughter, and neither loses their rank', async () => {
  const { owner, eventId, players, registrations } = await buildEvent(app, {
    players: 3,
    maxParticipants: 3,
  });
  const [father, next, last] = await app.users(3);
  const { id } = await father.run(op.REGISTER, { eventId });
  await father.call('register', { eventId, childId: await buildChild(father) });
  for (const player of [next, last]) await player.run(op.REGISTER, { eventId });
  const queue = async () =>
    (await owner.event(eventId, 'registrations { waitingPosition pendingReason }')).registrations
      .slice(3)
      .map((one) => one.pendingReason ?? one.waitingPosition);
  await app.discardMails();

  await players[0].run(op.CANCEL, registrations[0]);
  const offer = (await app.mails()).find(({ to }) => to === father.email);
  expect(offer.text).toContain('Léa attend toujours une place.');
  expect(await owner.registration(id, 'waitingRelatives { firstName }')).toEqual({
    waitingRelatives: [{ firstName: 'Léa' }],
  });

  await father.call('waitTogether', { registrationId: id, isOn: true });
  expect(await queue()).toEqual([1, 2, 'OFFER', 3]);
  await app.discardMails();
  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { maxParticipants: 5 } });
  expect(await queue()).toEqual(['OFFER', 'OFFER', 'OFFER', 1]);
  const offers = (await app.mails()).filter(({ to }) => to === father.email);
  expect(offers.map(({ text }) => text.includes('attend toujours'))).toEqual([false, false]);
});

test('a family that stops waiting together is offered the seat that it left free', async () => {
  const { eventId, players, registrations } = await buildEvent(app, { players: 1, maxParticipants: 1 });
  const father = await app.user();
  const { id: registrationId } = await father.run(op.REGISTER, { eventId });
  const together = (isOn) =>
    father.tryCall('waitTogether', { registrationId, isOn }, 'waitsTogether pendingReason');
  expect((await together(true)).code).toBe('INVALID_STATE');
  await father.call('register', { eventId, childId: await buildChild(father) });
  expect((await together(true)).data.waitTogether.waitsTogether).toBe(true);
  await players[0].run(op.CANCEL, registrations[0]);
  expect((await father.registration(registrationId, 'status')).status).toBe('WAITING_LIST');
  expect((await together(false)).data.waitTogether).toEqual({ waitsTogether: false, pendingReason: 'OFFER' });
});

test('a parent registers a child who has no address, consents by doing so, and gets their mail', async () => {
  const { owner, eventId } = await buildEvent(app);
  const parent = await app.user({ first_name: 'Idir' });
  const childId = await buildChild(parent);
  expect(await buildChild(parent)).toBe(childId);
  const { id } = await parent.call('register', { eventId, childId }, 'id');
  expect((await app.mails()).map(({ to }) => to)).toEqual([parent.email]);
  expect(await owner.registration(id, 'isMinor missing { kind } guardianConsent { name email }')).toEqual({
    isMinor: true,
    missing: [],
    guardianConsent: { name: 'Idir Perrin', email: parent.email },
  });

  await buildCastCharacter(owner, eventId, id, { name: 'Orme' });
  await owner.run(op.PUBLISH, { eventId });
  expect((await app.mails())[0].link).toContain(`/sheet?registration=${id}`);

  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { visibility: 'PRIVATE' } });
  expect(await parent.event(eventId, 'myRegistration { id } childRegistrations { id }')).toEqual({
    myRegistration: null,
    childRegistrations: [{ id }],
  });
  expect((await owner.tryCall('register', { eventId, childId })).code).toBe('NOT_FOUND');
  await parent.call('removeChild', { id: childId });
  expect(await owner.registration(id, 'status user { displayName }')).toEqual({
    status: 'CANCELLED',
    user: { displayName: 'Compte supprimé' },
  });
});

test('an adult is nobody’s child, and a minor nobody’s guardian', async () => {
  const minor = await app.user();
  await minor.run(op.UPDATE_PROFILE, { input: { birthDate: '2015-01-01' } });
  await expect(buildChild(minor)).rejects.toThrow('majeur');
  const parent = await app.user();
  for (const birthDate of ['2009-03-10', '2028-01-01']) {
    const { fields } = await parent.tryCall('addChild', {
      input: { firstName: 'Léa', lastName: 'Perrin', birthDate },
    });
    expect(fields).toHaveProperty('birthDate');
  }
});

test('the minimum age counts on the day of the game, in its own zone', async () => {
  // Already the 30th in Paris.
  const { owner, eventId } = await buildEvent(app, { eventDate: '2027-04-29T22:30:00Z' });
  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { minimumAge: 16 } });
  const player = await app.user();
  expect((await player.tryCall('register', { eventId })).fields).toHaveProperty('birthDate');
  expect(plain((await player.tryCall('register', { eventId, birthDate: '2011-05-01' })).message)).toBe(
    'Il faut avoir au moins 16 ans le jour de l’événement.',
  );
  const { id } = await player.call('register', { eventId, birthDate: '2011-04-30' }, 'id');
  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { eventDate: '2027-04-28T12:00:00Z' } });
  expect((await owner.registration(id, 'missing { kind }')).missing).toEqual([
    { kind: 'GUARDIAN_CONSENT' },
    { kind: 'AGE' },
  ]);
});
