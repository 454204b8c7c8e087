import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { buildEvent, buildTier, plain } from '../../../../test/harness/builders.js';
import * as op from '../../../../test/harness/operations.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

async function buildPaidSeat(input = {}) {
  const game = await buildEvent(app, { players: 1, priceCents: 85_00, ...input });
  const [{ id }] = game.registrations;
  const [player] = game.players;
  const read = () =>
    game.owner.registration(
      id,
      'balance { chargedCents paidCents dueCents } ledger { id kind amountCents label isReversible }',
    );
  const write = (kind, amountCents, more = {}) =>
    game.owner.tryCall('addLedgerLine', {
      registrationId: id,
      input: { kind, amountCents, method: 'CHEQUE', ...more },
    });
  return { ...game, id, player, read, write };
}

async function buildOption({ owner, eventId }, input) {
  return (
    await owner.call(
      'createOption',
      { eventId, input: { name: 'Repas', priceCents: 12_00, ...input } },
      'options { id }',
    )
  ).options.at(-1).id;
}

const choose = (player, registrationId, optionId, quantity) =>
  player.tryCall('chooseOptions', { registrationId, choices: [{ optionId, quantity }] });

test('the balance follows the lines, and a correction is a new line', async () => {
  const { owner, read, write } = await buildPaidSeat();
  await write('DISCOUNT', 10_00);
  await write('PAYMENT', 50_00);
  const { ledger, balance } = await read();
  expect(balance).toEqual({ chargedCents: 75_00, paidCents: 50_00, dueCents: 25_00 });
  expect(ledger.map(({ isReversible }) => isReversible)).toEqual([false, true, true]);

  for (const { id } of [ledger[2], ledger[2]]) await owner.call('reverseLedgerLine', { id });
  expect((await read()).ledger.map(({ amountCents }) => amountCents)).toEqual([85_00, 10_00, 50_00, -50_00]);
  expect((await owner.tryCall('reverseLedgerLine', { id: ledger[0].id })).code).toBe('INVALID_STATE');
  await expect(app.sql('UPDATE ledger_lines SET amount_cents = 1')).rejects.toThrow('immutable');
});

test('a double click enters one payment, and impossible lines name their cause', async () => {
  const { read, write } = await buildPaidSeat();
  const id = randomUUID();
  await Promise.all([write('PAYMENT', 40_00, { id }), write('PAYMENT', 40_00, { id })]);
  expect((await read()).balance.paidCents).toBe(40_00);
  expect(plain((await write('REFUND', 41_00)).fields.amountCents)).toBe(
    'Les remboursements dépasseraient le total versé (40 €).',
  );
  expect((await write('DISCOUNT', 86_00)).fields).toHaveProperty('amountCents');
  expect((await write('PAYMENT', 0)).fields).toHaveProperty('amountCents');
  expect((await write('PAYMENT', 1, { method: null })).fields).toHaveProperty('method');
  expect((await write('CHARGE', 1)).fields).toHaveProperty('label');
});

test('cancelling in time credits the seat and takes the discount back, and cancelling late does not', async () => {
  const [early, late] = [await buildPaidSeat(), await buildPaidSeat()];
  for (const { write } of [early, late])
    await Promise.all([write('DISCOUNT', 20_00), write('PAYMENT', 30_00)]);
  await early.player.run(op.CANCEL, { id: early.id });
  app.advance({ days: 49 });
  await late.player.run(op.CANCEL, { id: late.id });
  expect([(await early.read()).balance.dueCents, (await late.read()).balance.dueCents]).toEqual([
    -30_00, 35_00,
  ]);
  const discount = (await early.read()).ledger.find(({ kind }) => kind === 'DISCOUNT');
  expect((await early.owner.tryCall('reverseLedgerLine', { id: discount.id })).code).toBe('INVALID_STATE');
});

test('waiting costs nothing, and an accepted offer is charged at the price of the day of queueing', async () => {
  const { owner, eventId, players, registrations } = await buildEvent(app, {
    players: 2,
    maxParticipants: 1,
    priceCents: 70_00,
  });
  const due = async () =>
    (await owner.registration(registrations[1].id, 'balance { dueCents }')).balance.dueCents;
  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { priceCents: 85_00, maxParticipants: 2 } });
  expect(await due()).toBe(0);
  await players[1].run(op.ACCEPT, registrations[1]);
  expect(await due()).toBe(70_00);
});

test('the last bed goes to one person, at a fixed price, and comes back on cancelling', async () => {
  const game = await buildEvent(app, { players: 6 });
  const { owner, eventId, players, registrations } = game;
  const bed = await buildOption(game, { name: 'Lit', stock: 1 });
  const answers = await Promise.all(
    players.map((player, index) => choose(player, registrations[index].id, bed, 1)),
  );
  expect(answers.map(({ message }) => message && plain(message)).sort()).toEqual([
    ...Array(5).fill('L’option « Lit » est épuisée.'),
    undefined,
  ]);

  const winner = answers.findIndex(({ code }) => !code);
  const edit = (input) =>
    owner.tryCall('updateOption', { id: bed, input: { name: 'Lit', priceCents: 30_00, ...input } });
  expect((await edit({ stock: 0 })).fields).toHaveProperty('stock');
  await edit({ stock: 1 });
  expect((await owner.tryCall('deleteOption', { id: bed })).code).toBe('INVALID_STATE');
  expect(
    await players[winner].registration(
      registrations[winner].id,
      'balance { dueCents } options { priceCents }',
    ),
  ).toEqual({ balance: { dueCents: 12_00 }, options: [{ priceCents: 12_00 }] });
  await players[winner].run(op.CANCEL, registrations[winner]);
  expect(await owner.event(eventId, 'options { sold }')).toEqual({ options: [{ sold: 0 }] });
});

test('options need a seat, and close for players at the deadline', async () => {
  const game = await buildEvent(app, { players: 2, maxParticipants: 1 });
  const { owner, eventId, players, registrations } = game;
  const meal = await buildOption(game, { maxPerPerson: 2 });
  const foreign = await buildOption(await buildEvent(app), {});
  expect((await choose(players[1], registrations[1].id, meal, 1)).code).toBe('INVALID_STATE');
  for (const [id, quantity] of [
    [meal, 3],
    [meal, -1],
    [foreign, 1],
  ])
    expect((await choose(players[0], registrations[0].id, id, quantity)).fields).toHaveProperty(id);
  await owner.run(op.UPDATE_EVENT, { id: eventId, input: { changesDeadline: app.now } });
  expect((await choose(players[0], registrations[0].id, meal, 1)).message).toMatch('closes depuis');
  expect((await choose(owner, registrations[0].id, meal, 1)).code).toBeUndefined();
});

test('whatever the changes of tier and options, what is charged is what is held', async () => {
  const seat = await buildPaidSeat();
  const prices = [0, 25_00, 90_00];
  const tiers = [];
  for (const priceCents of prices) tiers.push(await buildTier(seat, { name: `À ${priceCents}`, priceCents }));
  const meal = await buildOption(seat, { maxPerPerson: 3 });
  let [price, meals] = [85_00, 0];
  for (const [isTier, value] of fc.sample(fc.tuple(fc.boolean(), fc.nat(2)), { seed: 5, numRuns: 25 })) {
    if (isTier) await seat.owner.run(op.CHANGE_TIER, { id: seat.id, tierId: tiers[value] });
    else await choose(seat.player, seat.id, meal, value);
    [price, meals] = isTier ? [prices[value], meals] : [price, value];
    expect((await seat.read()).balance.chargedCents).toBe(price + meals * 12_00);
  }
});

test('an event with payments is archived instead of being erased', async () => {
  const { owner, eventId: id, write, read } = await buildPaidSeat();
  await write('PAYMENT', 85_00);
  expect((await owner.event(id, 'viewerCan { delete }')).viewerCan.delete).toBe(false);
  await owner.run(op.CANCEL_EVENT, { id });
  expect((await owner.event(id, 'viewerCan { delete }')).viewerCan.delete).toBe(true);
  expect(await owner.call('deleteEvent', { id }, 'isArchived')).toEqual({ isArchived: true });
  app.advance({ years: 9 });
  await app.sweep();
  await owner.run(op.RESTORE_EVENT, { id });
  expect((await read()).balance.paidCents).toBe(85_00);
});
