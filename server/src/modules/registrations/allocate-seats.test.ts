import fc from 'fast-check';
import { buildEvent } from '../../../test/harness/builders.js';
import { ACCEPT, CANCEL, REGISTER, UPDATE_EVENT } from '../../../test/harness/operations.js';
import { START, useApp } from '../../../test/harness/test-app.js';

const app = useApp();
const PLAYERS = 6;

const player = fc.nat(PLAYERS - 1);
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ register: player }) },
  { weight: 3, arbitrary: fc.record({ cancel: player }) },
  { weight: 2, arbitrary: fc.record({ accept: player }) },
  { weight: 1, arbitrary: fc.record({ limit: fc.integer({ min: 1, max: 4 }) }) },
  { weight: 1, arbitrary: fc.record({ hours: fc.constantFrom(20, 48) }) },
);

const STATE = `query ($id: ID!) {
  event(id: $id) { maxParticipants currentParticipants reservedSeats registrations { status waitingPosition user { id } } }
}`;

function expectInvariants({ maxParticipants, currentParticipants, reservedSeats, registrations }) {
  const live = registrations.filter(({ status }) => status !== 'CANCELLED');
  const waiting = live.filter(({ status }) => status === 'WAITING_LIST');
  const held = live.length - waiting.length;
  // Never oversold, and no seat free while someone waits.
  expect(held).toBe(Math.min(live.length, maxParticipants));
  // Nobody is overtaken: those who wait are the last to have arrived.
  expect(waiting).toEqual(live.slice(held));
  expect(waiting.map(({ waitingPosition }) => waitingPosition)).toEqual(waiting.map((_, index) => index + 1));
  expect(new Set(live.map(({ user }) => user.id)).size).toBe(live.length);
  expect(currentParticipants).toBe(live.filter(({ status }) => status === 'CONFIRMED').length);
  expect(reservedSeats).toBe(held - currentParticipants);
}

test('seats stay fair through any sequence of events', async () => {
  const players = await app.users(PLAYERS);
  const play = async (steps) => {
    app.now = START;
    const { owner, eventId } = await buildEvent(app, { maxParticipants: 2 });
    const ids = [];
    for (const { register, cancel, accept, limit, hours } of steps) {
      let answer;
      if (register !== undefined) ids[register] = (await players[register].run(REGISTER, { eventId })).id;
      if (ids[cancel]) await players[cancel].run(CANCEL, { id: ids[cancel] });
      if (ids[accept]) answer = await players[accept].attempt(ACCEPT, { id: ids[accept] });
      if (limit)
        answer = await owner.attempt(UPDATE_EVENT, { id: eventId, input: { maxParticipants: limit } });
      if (hours) {
        app.advance({ hours });
        await app.sweep();
      }
      expect(answer?.code).not.toBe('INTERNAL_SERVER_ERROR');
      expectInvariants(await owner.run(STATE, { id: eventId }));
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 24 }), play), {
    seed: 1923,
    numRuns: 12,
  });
});
