import { buildEvent, EVENT_DATE } from '../../../test/harness/builders.js';
import {
  ACCEPT,
  CANCEL,
  READ_EVENT,
  REGISTER,
  REGISTRATIONS,
  UPDATE_EVENT,
} from '../../../test/harness/operations.js';
import { useApp } from '../../../test/harness/test-app.js';

const app = useApp();

/** Each registration's state, in order of arrival: a status, OFFER, or a waiting position. */
async function states({ owner, eventId }) {
  const { registrations } = await owner.run(REGISTRATIONS, { id: eventId });
  return registrations.map(
    ({ status, pendingReason, waitingPosition }) => waitingPosition ?? pendingReason ?? status,
  );
}
const act = (operation, { players, registrations }, index) =>
  players[index].attempt(operation, { id: registrations[index].id });
const edit = ({ owner, eventId }, input) => owner.run(UPDATE_EVENT, { id: eventId, input });

async function subjectsSentTo(player) {
  return (await app.mails())
    .filter(({ to }) => to === player.email)
    .map(({ subject }) => subject.split(' – ')[0]);
}

test('seats go first come, first served, and the rest wait in order', async () => {
  const game = await buildEvent(app, { maxParticipants: 2, players: 4 });
  expect(await states(game)).toEqual(['CONFIRMED', 'CONFIRMED', 1, 2]);
  expect(await app.guest.run(READ_EVENT, { id: game.eventId })).toMatchObject({
    currentParticipants: 2,
    displayStatus: 'FULL',
    availability: 'WAITING_LIST',
  });
});

test('three clicks make one registration and one mail, at the price of the day', async () => {
  const game = await buildEvent(app, { priceCents: 8500 });
  const player = await app.user();
  const answers = await Promise.all([1, 2, 3].map(() => player.run(REGISTER, { eventId: game.eventId })));
  expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
  const [mail, ...others] = await app.mails();
  expect(others).toEqual([]);
  expect(mail.text).toMatch(/jeudi 29 avril 2027 à 14\sh\s00[^]*85\s€/);

  await edit(game, { priceCents: 9900 });
  const { myRegistration } = await player.run(
    `{ event(id: "${game.eventId}") { myRegistration { priceCents } } }`,
  );
  expect(myRegistration.priceCents).toBe(8500);
});

test('a freed seat is offered to the first who waits, and held against newcomers', async () => {
  const game = await buildEvent(app, { maxParticipants: 1, players: 3 });
  expect((await act(ACCEPT, game, 1)).code).toBe('INVALID_STATE');
  await act(CANCEL, game, 0);
  await (await app.user()).run(REGISTER, { eventId: game.eventId });
  expect(await states(game)).toEqual(['CANCELLED', 'OFFER', 1, 2]);
  expect(await subjectsSentTo(game.players[1])).toEqual(['Une place vous est proposée']);

  expect((await act(ACCEPT, game, 1)).data.acceptSeatOffer).toMatchObject({
    status: 'CONFIRMED',
    holdUntil: null,
  });
  expect(await subjectsSentTo(game.players[1])).toEqual(['Inscription confirmée']);
});

test('a used offer does not come back to life', async () => {
  const game = await buildEvent(app, { maxParticipants: 1, players: 3 });
  await act(CANCEL, game, 0);
  await act(ACCEPT, game, 1);
  app.advance({ hours: 1 });
  await act(CANCEL, game, 1);
  expect((await act(ACCEPT, game, 1)).code).toBe('OFFER_EXPIRED');
  await game.players[1].run(REGISTER, { eventId: game.eventId });
  expect(await states(game)).toEqual(['CANCELLED', 'CANCELLED', 'OFFER', 1]);
});

test('an offer lapses after 48 hours, and goes to the next', async () => {
  const game = await buildEvent(app, { maxParticipants: 1, players: 3 });
  await act(CANCEL, game, 0);
  await app.discardMails();
  app.advance({ hours: 47, minutes: 59 });
  await app.sweep();
  expect(await states(game)).toEqual(['CANCELLED', 'OFFER', 1]);

  app.advance({ minutes: 1 });
  expect((await act(ACCEPT, game, 1)).code).toBe('OFFER_EXPIRED');
  await Promise.all([app.sweep(), app.sweep()]);
  expect(await states(game)).toEqual(['CANCELLED', 'CANCELLED', 'OFFER']);
  expect(await subjectsSentTo(game.players[1])).toEqual(['Proposition expirée']);
});

test('an offer never runs past the start, and follows it when it moves', async () => {
  const game = await buildEvent(app, { maxParticipants: 1, players: 2 });
  const deadline = async () =>
    (await game.owner.run(REGISTRATIONS, { id: game.eventId })).registrations[1].holdUntil;
  app.now = new Date('2027-04-28T12:00:00Z');
  await act(CANCEL, game, 0);
  expect(await deadline()).toBe(EVENT_DATE);
  await edit(game, { eventDate: '2027-04-29T08:00:00Z' });
  expect(await deadline()).toBe('2027-04-29T08:00:00.000Z');
  await edit(game, { eventDate: '2027-06-01T08:00:00Z' });
  expect(await deadline()).toBe('2027-04-30T12:00:00.000Z');
});

test('a date mistyped into the past costs nobody their offer', async () => {
  const game = await buildEvent(app, { maxParticipants: 1, players: 3 });
  await act(CANCEL, game, 0);
  await edit(game, { eventDate: '2026-04-29T12:00:00Z' });
  await app.sweep();
  await edit(game, { eventDate: EVENT_DATE });
  expect(await states(game)).toEqual(['CANCELLED', 'OFFER', 1]);
});

test('raising or lifting the limit makes offers', async () => {
  const game = await buildEvent(app, { maxParticipants: 1, players: 4 });
  await edit(game, { maxParticipants: 2 });
  expect(await states(game)).toEqual(['CONFIRMED', 'OFFER', 1, 2]);
  await edit(game, { maxParticipants: 0 });
  expect(await states(game)).toEqual(['CONFIRMED', 'OFFER', 'OFFER', 'OFFER']);
});

test('cancelling the event tells every registrant, and a reprieve keeps the queue', async () => {
  const game = await buildEvent(app, { maxParticipants: 1, players: 3 });
  await act(CANCEL, game, 0);
  await app.discardMails();
  await edit(game, { status: 'CANCELLED' });
  expect((await app.mails()).map(({ to }) => to).sort()).toEqual(
    game.players
      .slice(1)
      .map(({ email }) => email)
      .sort(),
  );
  expect((await (await app.user()).attempt(REGISTER, { eventId: game.eventId })).code).toBe(
    'REGISTRATION_CLOSED',
  );

  app.advance({ days: 5 });
  await app.sweep();
  await edit(game, { status: 'PLANNED' });
  expect(await states(game)).toEqual(['CANCELLED', 'OFFER', 1]);
});

test('registration closes at the start, and cancelling at the end', async () => {
  const game = await buildEvent(app, { maxParticipants: 2, players: 3 });
  app.now = new Date(EVENT_DATE);
  expect((await (await app.user()).attempt(REGISTER, { eventId: game.eventId })).message).toContain(
    'a commencé',
  );
  await act(CANCEL, game, 0);
  app.advance({ hours: 4 });
  expect((await act(CANCEL, game, 1)).code).toBe('INVALID_STATE');
  expect(await states(game)).toEqual(['CANCELLED', 'CONFIRMED', 1]);
});

test('a player removed by the team is told so', async () => {
  const game = await buildEvent(app, { players: 1 });
  await game.owner.run(CANCEL, { id: game.registrations[0].id });
  await game.owner.run(CANCEL, { id: game.registrations[0].id });
  expect((await app.mails()).map(({ text }) => text)).toEqual([expect.stringContaining('par l’équipe')]);
});
