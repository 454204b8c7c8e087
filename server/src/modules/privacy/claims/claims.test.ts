import { buildEvent, buildQuestion, PASSWORD, passwordHash } from '../../../../test/harness/builders.js';
import * as op from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

async function addUnder({ owner, eventId }, { email }, person = {}, overflow = null) {
  const people = [{ firstName: 'Maud', lastName: 'Perrin', email, ...person }];
  return (await owner.call('addParticipants', { eventId, people, overflow }, 'id'))[0].id;
}

test('the team sees nothing of an account until its owner accepts', async () => {
  const game = await buildEvent(app, { visibility: 'PRIVATE' });
  const { owner, eventId } = game;
  const maud = await app.user();
  await maud.run(op.UPDATE_PROFILE, { input: { address: 'Brest', phone: '01 99 00 12 34' } });
  const id = await addUnder(game, maud, { phone: '01 99 00 56 78', birthDate: '1990-02-01' });
  const read = () => owner.registration(id, 'isUnclaimed user { address phone birthDate }');
  expect([(await read()).user.address, await maud.event(eventId, 'id')]).toEqual([null, null]);
  expect((await (await app.user()).tryCall('acceptClaim', { id })).code).toBe('NOT_FOUND');

  expect(await maud.call('myClaims', {}, 'id name')).toEqual([{ id, name: 'Maud Perrin' }]);
  await maud.call('acceptClaim', { id });
  expect(await read()).toEqual({
    isUnclaimed: false,
    user: { address: 'Brest', phone: '+33 1 99 00 12 34', birthDate: '1990-02-01' },
  });
  expect(await maud.event(eventId, 'myRegistration { id }')).toEqual({ myRegistration: { id } });
  expect(
    (await owner.tryCall('updateUnclaimed', { registrationId: id, input: { firstName: 'A', lastName: 'B' } }))
      .code,
  ).toBe('INVALID_STATE');
  expect((await owner.call('eventHistory', { eventId }, 'items { summary }')).items[0].summary).toBe(
    'a ajouté Maud Perrin',
  );
});

test('an event shows a claim to its addressee alone', async () => {
  const [game, maud] = [await buildEvent(app), await app.user()];
  const id = await addUnder(game, maud);
  const claimsOf = async (viewer, { eventId }) => (await viewer.event(eventId, 'myClaims { id }')).myClaims;
  expect(await claimsOf(maud, game)).toEqual([{ id }]);
  expect(await claimsOf(maud, await buildEvent(app))).toEqual([]);
  for (const other of [game.owner, app.guest]) expect(await claimsOf(other, game)).toEqual([]);
});

test('one address sorts out a child, a partner and a stranger', async () => {
  const game = await buildEvent(app);
  const [maud, idir] = [await app.user({ password_hash: await passwordHash() }), await app.user()];
  const [child, partner, stranger] = [
    await addUnder(game, maud, { firstName: 'Léa' }),
    await addUnder(game, maud, { firstName: 'Idir' }),
    await addUnder(game, maud, { firstName: 'Yann' }),
  ];
  expect((await maud.tryCall('acceptClaim', { id: child, asChild: true })).fields).toHaveProperty(
    'birthDate',
  );
  await maud.call('acceptClaim', { id: child, asChild: true, birthDate: '2015-01-01' });
  await maud.call('forwardClaim', { id: partner, email: idir.email });
  await maud.call('declineClaim', { id: stranger });
  expect((await app.mails()).map(({ to }) => to)).toEqual([idir.email]);
  expect([await maud.call('myClaims', {}), await idir.call('myClaims', {}, 'id')]).toEqual([
    [],
    [{ id: partner }],
  ]);
  expect(await game.owner.registration(stranger, 'status user { email }')).toEqual({
    status: 'CONFIRMED',
    user: { email: null },
  });

  await maud.call('deleteAccount', { password: PASSWORD });
  expect(await game.owner.registration(child, 'status user { firstName birthDate }')).toEqual({
    status: 'CANCELLED',
    user: { firstName: 'Compte', birthDate: null },
  });
});

test('nobody ends up with two registrations', async () => {
  const game = await buildEvent(app, { players: 2, maxParticipants: 1 });
  const { eventId, players, registrations } = game;
  const [seated, waiting] = players;
  const answers = [{ questionId: await buildQuestion(game, { topic: 'DIET' }), values: ['Arachide'] }];
  await waiting.call('saveAnswers', { registrationId: registrations[1].id, answers });
  const accept = async (player) =>
    player.tryCall('acceptClaim', { id: await addUnder(game, player, { firstName: 'M.' }, 'RAISE_LIMITS') });
  expect([(await accept(seated)).code, (await accept(waiting)).code]).toEqual(['INVALID_STATE', undefined]);
  expect((await waiting.registration(registrations[1].id, 'status')).status).toBe('CANCELLED');
  expect(
    (await waiting.event(eventId, 'myRegistration { answers { text } }')).myRegistration.answers,
  ).toEqual([{ text: 'Arachide' }]);

  const newcomer = await app.user();
  await addUnder(game, newcomer, { firstName: 'MAUD' }, 'WAITING_LIST');
  expect((await newcomer.tryCall('register', { eventId })).message).toMatch('Mes invitations');
});

test('when two registrations merge, the record keeps its wishes, or else takes the other’s', async () => {
  const game = await buildEvent(app, { players: 3, maxParticipants: 1 });
  const { owner, eventId, players, registrations } = game;
  await owner.call('updateCasting', { eventId, areWishesOpen: true });
  const themesAfterMerging = async (index, enteredByTeam?) => {
    const [player, input] = [players[index], { themes: ['Deuil'] }];
    await player.call('saveWishes', { registrationId: registrations[index].id, input });
    const id = await addUnder(game, player, { firstName: `M. ${index}` }, 'RAISE_LIMITS');
    if (enteredByTeam) await owner.call('saveWishes', { registrationId: id, input: enteredByTeam });
    await player.call('acceptClaim', { id });
    return (await player.registration(id, 'wishes { themes }')).wishes.themes;
  };
  expect(await themesAfterMerging(1)).toEqual(['Deuil']);
  expect(await themesAfterMerging(2, { themes: ['Noyade'] })).toEqual(['Noyade']);
});

test('the records of a purged event are erased with it', async () => {
  const game = await buildEvent(app);
  await addUnder(game, { email: 'oubli@example.org' });
  for (const name of ['cancelEvent', 'deleteEvent']) await game.owner.call(name, { id: game.eventId });
  app.advance({ days: 30 });
  await app.sweep();
  expect(await app.sql("SELECT FROM users WHERE contact_email = 'oubli@example.org'")).toEqual([]);
});
