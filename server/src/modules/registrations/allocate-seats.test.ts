import fc from 'fast-check';
import { buildEvent, buildTier } from '../../../test/harness/builders.js';
import * as op from '../../../test/harness/operations.js';
import { START, useApp } from '../../../test/harness/test-app.js';

const app = useApp();
const PLAYERS = 7;

const player = fc.nat(PLAYERS - 1);
const tier = fc.nat(1);
const kind = (weight, fields) => ({ weight, arbitrary: fc.record(fields) });
const step = fc.oneof(
  kind(8, { register: player, tier }),
  kind(3, { cancel: player }),
  kind(2, { accept: player }),
  kind(3, { offer: player }),
  kind(2, { move: player, tier }),
  kind(2, { quota: fc.constantFrom(0, 1, 2, 3, null), tier }),
  kind(1, { limit: fc.nat(4) }),
  kind(2, { pause: fc.boolean() }),
  kind(2, { hours: fc.constantFrom(20, 48) }),
);

const STATE = `query ($id: ID!) {
  event(id: $id) {
    maxParticipants currentParticipants reservedSeats offersPaused tiers { id quota heldSeats availability }
    registrations { id status waitingPosition user { id } tier { id } }
  }
}`;

const isWaiting = ({ status }) => status === 'WAITING_LIST';
const holdsSeat = ({ status }) => status === 'CONFIRMED' || status === 'PENDING';
const inTier = (id) => (registration) => registration.tier.id === id;

function expectInvariants({
  maxParticipants,
  currentParticipants,
  reservedSeats,
  offersPaused,
  tiers,
  registrations,
}) {
  const held = registrations.filter(holdsSeat);
  const room = (maxParticipants || Infinity) - held.length;
  expect(room).toBeGreaterThanOrEqual(0);
  expect([currentParticipants + reservedSeats, reservedSeats]).toEqual([
    held.length,
    held.filter(({ status }) => status === 'PENDING').length,
  ]);
  const live = registrations.filter(({ status }) => status !== 'CANCELLED');
  expect(new Set(live.map(({ user }) => user.id)).size).toBe(live.length);
  for (const { id, quota, heldSeats } of tiers) {
    const waiting = registrations.filter(isWaiting).filter(inTier(id));
    expect(heldSeats).toBe(held.filter(inTier(id)).length);
    expect(heldSeats).toBeLessThanOrEqual(quota ?? Infinity);
    expect(waiting.map(({ waitingPosition }) => waitingPosition)).toEqual(
      waiting.map((_, index) => index + 1),
    );
    // No seat stays free while someone whom it fits waits.
    if (!offersPaused && room > 0 && heldSeats < (quota ?? Infinity)) expect(waiting).toEqual([]);
  }
}

/** Whoever still waits ahead of someone just served has a full tier, or a seat kept for them. */
function expectNobodyOvertaken(before, after) {
  const heldBefore = before.registrations.filter(holdsSeat).map(({ id }) => id);
  const served = after.registrations.filter((one) => holdsSeat(one) && !heldBefore.includes(one.id));
  for (const one of served) {
    const ahead = after.registrations.slice(0, after.registrations.indexOf(one)).filter(isWaiting);
    expect(ahead.filter(inTier(one.tier.id))).toEqual([]);
    const owed = after.tiers.map(({ id, quota, heldSeats }) =>
      Math.min((quota ?? Infinity) - heldSeats, ahead.filter(inTier(id)).length),
    );
    // During a pause, their seats are still free.
    const room = (after.maxParticipants || Infinity) - after.registrations.filter(holdsSeat).length;
    expect(owed[0] + owed[1]).toBeLessThanOrEqual(after.offersPaused ? room : 0);
  }
}

test('seats stay fair through any sequence of events', async () => {
  const players = await app.users(PLAYERS);
  const succeeded = new Set();
  const play = async (startsPaused, steps) => {
    app.now = START;
    const game = await buildEvent(app, { maxParticipants: 3 });
    const { owner, eventId: id } = game;
    const tierIds = [
      await buildTier(game, { name: 'PJ', quota: 2 }),
      await buildTier(game, { name: 'PNJ', quota: 2 }),
    ];
    const ids = Array(PLAYERS).fill('');
    const edit = (input) => owner.attempt(op.UPDATE_EVENT, { id, input });
    const actions = {
      register: (who, tierId) => players[who].attempt(op.REGISTER, { eventId: id, tierId }),
      cancel: (who) => players[who].attempt(op.CANCEL, { id: ids[who] }),
      accept: (who) => players[who].attempt(op.ACCEPT, { id: ids[who] }),
      offer: (who) =>
        owner.attempt(op.OFFER_SEAT, { id: before.registrations.findLast(isWaiting)?.id ?? ids[who] }),
      move: (who, tierId) => owner.attempt(op.CHANGE_TIER, { id: ids[who], tierId }),
      quota: (quota, tierId) => owner.attempt(op.UPDATE_TIER, { id: tierId, input: { quota } }),
      limit: (maxParticipants) => edit({ maxParticipants }),
      pause: (offersPaused) => edit({ offersPaused }),
      hours: (hours) => (app.advance({ hours }), app.sweep()),
    };
    await edit({ offersPaused: startsPaused });
    let before = await owner.run(STATE, { id });
    for (const { tier, ...rest } of steps) {
      const [[action, value]] = Object.entries(rest);
      const { code, data } = (await actions[action](value, tierIds[tier])) ?? {};
      expect(code).not.toBe('INTERNAL_SERVER_ERROR');
      if (!code) succeeded.add(action);
      if (data?.register) ids[value] = data.register.id;
      const after = await owner.run(STATE, { id });
      expectInvariants(after);
      if (action !== 'offer') expectNobodyOvertaken(before, after);
      if (data?.register && !before.registrations.some((one) => one.id === ids[value])) {
        const announced = before.tiers[tier].availability === 'SEAT' ? 'CONFIRMED' : 'WAITING_LIST';
        expect(data.register.status).toBe(announced);
      }
      before = after;
    }
  };
  await fc.assert(fc.asyncProperty(fc.boolean(), fc.array(step, { minLength: 30, maxLength: 36 }), play), {
    seed: 1923,
    numRuns: 10,
  });
  expect([...succeeded].sort()).toEqual([
    'accept',
    'cancel',
    'hours',
    'limit',
    'move',
    'offer',
    'pause',
    'quota',
    'register',
  ]);
});
