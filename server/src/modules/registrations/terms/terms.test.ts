import fc from 'fast-check';
import { buildEvent, buildTier, joinTeam, plain } from '../../../../test/harness/builders.js';
import {
  buildPayingEvent,
  dueOf,
  enter,
  IBAN,
  join,
  paymentOf,
  setTerms,
} from '../../../../test/harness/offline-payments.js';
import { buildAccountRow } from '../../../../test/harness/payment-rows.js';
import { START, useApp } from '../../../../test/harness/test-app.js';
import { importFile } from '../../../../test/harness/transfer.js';

const app = useApp();

const steps = (...pairs) => pairs.map(([daysBefore, percent]) => ({ daysBefore, percent }));
const SCHEDULE = { refundSteps: steps([7, 25], [20, 50]) };
const A_MONTH = { freeCancellationHours: 30 * 24 };

async function addMeal({ owner, eventId }) {
  const input = { name: 'Repas', priceCents: 9_50, maxPerPerson: 3 };
  return (await owner.call('createOption', { eventId, input }, 'options { id }')).options[0].id;
}

test('wrong terms are refused beside their field, as is a stale edit, and nothing is stored', async () => {
  const { owner, eventId } = await buildEvent(app);
  for (const [input, field, words] of [
    [{ holdMinutes: 5 }, 'holdMinutes', '15'],
    [{ offlineMethods: ['STRIPE'] }, 'offlineMethods.0', 'le virement, le chèque et les espèces'],
    [{ membershipCents: -1 }, 'membershipCents', 'L’adhésion'],
    [{ depositCents: 10_000_01 }, 'depositCents', '10 000 €'],
    [{ graceDays: 0 }, 'graceDays', '365'],
    [{ balanceDaysBefore: -1 }, 'balanceDaysBefore', 'L’échéance'],
    [{ refundSteps: steps([7, 101]) }, 'refundSteps.0.percent', '100'],
    [{ refundSteps: steps([7, 50], [7, 20]) }, 'refundSteps', 'le même jour'],
    [{ refundSteps: steps([7, 50], [20, 20]) }, 'refundSteps', 'ne peut pas augmenter'],
  ] as const) {
    const { fields } = await owner.tryCall('setPaymentTerms', { eventId, input });
    expect(Object.keys(fields)).toEqual([field]);
    expect(plain(fields[field])).toContain(words);
  }
  await setTerms({ owner, eventId }, { version: 0, depositCents: 20_00 });
  expect((await owner.tryCall('setPaymentTerms', { eventId, input: { version: 0 } })).code).toBe('CONFLICT');
  expect(await app.guest.event(eventId, 'paymentTerms { version depositCents }')).toEqual({
    paymentTerms: { version: 1, depositCents: 20_00 },
  });
});

test('a membership is announced, waived on the player’s word, and settled by a treasurer’s', async () => {
  const game = await buildPayingEvent(app, { membershipCents: 10_00 });
  const { owner, player, id } = game;
  expect(plain((await app.mails())[0].text)).toContain('Adhésion, sauf pour les membres : 10 €');
  expect(await dueOf(game, id)).toBe(90_00);
  await player.call('setMembership', { registrationId: id, isMember: true });
  expect(await dueOf(game, id)).toBe(80_00);

  await owner.call('setMembership', { registrationId: id, isMember: false });
  const { message } = await player.tryCall('setMembership', { registrationId: id, isMember: true });
  expect(message).toContain('déjà vérifié');
  expect(await dueOf(game, id)).toBe(90_00);
  expect(await paymentOf(player, id, 'isMembershipChecked viewerCan { setMembership }')).toEqual({
    isMembershipChecked: true,
    viewerCan: { setMembership: false },
  });
});

test('a new fee reaches those already registered only on demand, and those who wait once seated', async () => {
  const game = await buildPayingEvent(app, {}, { maxParticipants: 1 });
  const waiting = await join(app, game);
  const dues = async () => [await dueOf(game, game.id), await dueOf(game, waiting.id)];
  await setTerms(game, { membershipCents: 10_00 });
  expect(await dues()).toEqual([80_00, 0]);
  await setTerms(game, { membershipCents: 10_00 }, { chargeRegistered: true });
  expect(await dues()).toEqual([90_00, 0]);
  await game.owner.call('seatRegistrations', { eventId: game.eventId, ids: [waiting.id], raiseLimits: true });
  await game.player.call('cancelRegistration', { id: game.id });
  expect(await dues()).toEqual([0, 90_00]);
});

test('an import asks no membership of those who paid just their ticket elsewhere, and says so', async () => {
  const game = await buildEvent(app, { priceCents: 80_00 });
  await setTerms(game, { membershipCents: 10_00 });
  const { rows } = await importFile(app, game, [
    'Prénom;Nom;Statut;Payé',
    'Ann;Le Gall;Confirmé;80',
    'Idir;Benali;Confirmé;90',
    'Yann;Roux;Confirmé;0',
  ]);
  expect(rows.map(({ details }) => plain(details.find((text) => text.startsWith('Adhésion'))))).toEqual([
    'Adhésion : non demandée, le billet étant payé',
    'Adhésion : 10 €',
    'Adhésion : 10 €',
  ]);
  const { registrations } = await game.owner.event(
    game.eventId,
    'registrations { user { firstName } balance { dueCents } }',
  );
  const dues = registrations.map(({ user, balance }) => [user.firstName, balance.dueCents]);
  expect(Object.fromEntries(dues)).toEqual({ Ann: 0, Idir: 0, Yann: 90_00 });
});

test('a donation is replaced, and once paid only a treasurer gives it back', async () => {
  const game = await buildPayingEvent(app);
  const { owner, player, id } = game;
  const give = (user, amountCents) => user.tryCall('setDonation', { registrationId: id, amountCents });
  expect((await give(player, 5_00)).message).toContain('ne reçoit pas de dons');
  await setTerms(game, { acceptsDonations: true });
  expect((await give(player, -1)).code).toBe('VALIDATION');
  for (const cents of [5_00, 20_00]) await give(player, cents);
  expect(await dueOf(game, id)).toBe(100_00);

  await enter(game, id, 'PAYMENT', 95_00);
  expect(plain((await give(player, 14_99)).fields.amountCents)).toContain('déjà versé 15 € de don');
  await give(player, 15_00);
  expect(await dueOf(game, id)).toBe(0);
  await give(owner, 0);
  expect(await dueOf(game, id)).toBe(-15_00);
});

test('a donation, unlike a membership, keeps an address from being changed without the money area', async () => {
  const game = await buildPayingEvent(app, { membershipCents: 10_00, acceptsDonations: true });
  const host = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['PARTICIPANTS'] });
  const person = { firstName: 'Yann', lastName: 'Roux' };
  const [{ id: registrationId }] = await host.call(
    'addParticipants',
    { eventId: game.eventId, people: [person] },
    'id',
  );
  const redirect = (email) =>
    host.tryCall('updateUnclaimed', { registrationId, input: { ...person, email } });
  expect((await redirect('yann@example.org')).errors).toBeUndefined();
  await game.owner.call('setDonation', { registrationId, amountCents: 5_00 });
  expect((await redirect('autre@example.org')).fields.email).toContain('aux paiements');
});

test('a change of tier or option moves what is due by the difference alone', async () => {
  const game = await buildPayingEvent(app, { membershipCents: 10_00 });
  const { owner, player, id: registrationId } = game;
  const optionId = await addMeal(game);
  const eat = (quantity) =>
    player.call('chooseOptions', { registrationId, choices: [{ optionId, quantity }] });
  await enter(game, registrationId, 'PAYMENT', 90_00);
  await eat(2);
  expect(await dueOf(game, registrationId)).toBe(19_00);
  await eat(1);
  await owner.call('changeTier', {
    registrationId,
    tierId: await buildTier(game, { name: 'PNJ', priceCents: 30_00 }),
  });
  expect(await paymentOf(owner, registrationId, 'owedCents instalments { kind } refundAdvice')).toEqual({
    owedCents: 40_50,
    instalments: [],
    refundAdvice: expect.stringMatching(/^Rendez 40,50\s€ par virement/),
  });
});

test('each refund step lasts to the end of its day in the event’s zone, and applies after the discount', async () => {
  const game = await buildPayingEvent(app, SCHEDULE, A_MONTH);
  const { player, id, eventId } = game;
  await enter(game, id, 'DISCOUNT', 20_00);
  await enter(game, id, 'PAYMENT', 60_00);
  const { refundSchedule } = await app.guest.event(eventId, 'refundSchedule { until percent }');
  expect(refundSchedule).toEqual([
    { until: '2027-03-30T12:00:00.000Z', percent: 100 },
    { until: '2027-04-09T21:59:59.999Z', percent: 50 },
    { until: '2027-04-22T21:59:59.999Z', percent: 25 },
  ]);
  const quotes = [];
  for (const { until } of refundSchedule)
    for (const delay of [0, 1]) {
      app.now = new Date(Date.parse(until) + delay);
      quotes.push((await paymentOf(player, id, 'cancellation { dueCents }')).cancellation.dueCents);
    }
  expect(quotes).toEqual([-60_00, -30_00, -30_00, -15_00, -15_00, 0]);
});

test('the team credits the whole seat, unless it cancels on request', async () => {
  const game = await buildPayingEvent(app, SCHEDULE, A_MONTH);
  const other = await join(app, game);
  await enter(game, other.id, 'PAYMENT', 80_00);
  await app.discardMails();
  app.now = new Date('2027-04-05T10:00:00Z');
  await game.owner.call('cancelRegistration', { id: game.id });
  await game.owner.call('cancelRegistration', { id: other.id, onRequest: true });
  expect([await dueOf(game, game.id), await dueOf(game, other.id)]).toEqual([0, -40_00]);
  const { text } = (await app.mails()).find(({ to }) => to === other.player.email);
  expect(plain(text)).toMatch(/à votre demande.*remboursable à 50 %.*vous doit 40 €/);
});

test('a selection that is cancelled on request follows the schedule, person by person', async () => {
  const game = await buildPayingEvent(app, SCHEDULE, A_MONTH);
  const [paid, excluded] = [await join(app, game), await join(app, game)];
  await enter(game, paid.id, 'PAYMENT', 80_00);
  await app.discardMails();
  app.now = new Date('2027-04-05T10:00:00Z');
  const { owner, eventId } = game;
  await owner.call('cancelRegistrations', { eventId, ids: [game.id, paid.id], onRequest: true });
  await owner.call('cancelRegistrations', { eventId, ids: [excluded.id] });
  const dues = await Promise.all([game, paid, excluded].map(({ id }) => dueOf(game, id)));
  expect(dues).toEqual([40_00, -40_00, 0]);
  const { text } = (await app.mails()).find(({ to }) => to === paid.player.email);
  expect(plain(text)).toMatch(/à votre demande.*remboursable à 50 %.*vous doit 40 €/);
});

test('whatever the account and the day, the quote is the balance after cancelling', async () => {
  const game = await buildPayingEvent(
    app,
    { refundSteps: steps([20, 67], [7, 33]), membershipCents: 7_00, acceptsDonations: true },
    { ...A_MONTH, priceCents: 80_01 },
  );
  const optionId = await addMeal(game);
  const cents = (max) => fc.oneof(fc.constant(0), fc.integer({ min: 1, max }));
  const account = fc.record({
    lines: fc.record({ CHARGE: cents(30_00), DISCOUNT: cents(87_01), PAYMENT: cents(150_00) }),
    donation: cents(20_00),
    quantity: fc.nat(2),
    days: fc.constantFrom(0, 25, 35, 45),
    isByTeam: fc.boolean(),
  });
  const percents = new Set();
  const property = fc.asyncProperty(account, async ({ lines, donation, quantity, days, isByTeam }) => {
    app.now = START;
    const { player, id } = await join(app, game);
    await player.call('setDonation', { registrationId: id, amountCents: donation });
    await player.call('chooseOptions', { registrationId: id, choices: [{ optionId, quantity }] });
    for (const [kind, amount] of Object.entries(lines))
      if (amount) await enter(game, id, kind, amount, { label: 'Divers' });
    app.advance({ days });
    const { cancellation } = await paymentOf(player, id, 'cancellation { percent dueCents }');
    await (isByTeam ? game.owner : player).call('cancelRegistration', { id, onRequest: isByTeam });
    expect(await dueOf(game, id)).toBe(cancellation.dueCents);
    percents.add(cancellation.percent);
  });
  await fc.assert(property, { seed: 1901, numRuns: 20 });
  expect(percents).toEqual(new Set([100, 67, 33, 0]));
  await app.discardMails();
});

test('a cancelled event owes all that was paid, and reinstating it charges those who stayed', async () => {
  const game = await buildPayingEvent(app, { membershipCents: 10_00 });
  const { owner, eventId } = game;
  const [leaver, refunded] = [await join(app, game), await join(app, game)];
  const dues = () => Promise.all([game, leaver, refunded].map(({ id }) => dueOf(game, id)));
  await enter(game, leaver.id, 'DISCOUNT', 20_00);
  await enter(game, leaver.id, 'PAYMENT', 30_00);
  await enter(game, refunded.id, 'PAYMENT', 90_00);

  const told = async () => {
    const mails = await app.mails();
    return [game, leaver, refunded].map(
      ({ player }) =>
        /(vous doit|reste) \d+ €/.exec(plain(mails.find(({ to }) => to === player.email)?.text ?? ''))?.[0],
    );
  };

  await app.discardMails();
  await owner.call('cancelEvent', { id: eventId });
  expect(await dues()).toEqual([0, -30_00, -90_00]);
  expect(await told()).toEqual([undefined, 'vous doit 30 €', 'vous doit 90 €']);
  expect(await owner.call('teamTasks', { eventId }, 'label path')).toContainEqual({
    label: expect.stringMatching(/^Rembourser 2\spersonnes$/),
    path: `/events/${eventId}/manage/payments?tab=accounts&show=owed`,
  });
  await leaver.player.call('cancelRegistration', { id: leaver.id });
  await enter(game, refunded.id, 'REFUND', 90_00);
  expect(await dues()).toEqual([0, -30_00, 0]);

  await app.discardMails();
  await owner.call('updateEvent', { id: eventId, input: { status: 'PLANNED' } });
  expect(await dues()).toEqual([90_00, -30_00, 90_00]);
  expect(await told()).toEqual(['reste 90 €', undefined, 'reste 90 €']);
});

test('a copy has the terms, the payee only for the same owner, and never the account', async () => {
  const terms = { membershipCents: 10_00, refundSteps: steps([7, 25]) };
  const game = await buildPayingEvent(app, terms);
  const { owner, eventId } = game;
  await owner.call('setPayee', { eventId, input: { name: 'Les Veilleurs', iban: IBAN } });
  await buildAccountRow(app, eventId);
  await app.sql('UPDATE payment_terms SET collects_online = TRUE WHERE event_id = $1', [eventId]);
  const copyBy = (user) =>
    user.call(
      'duplicateEvent',
      { id: eventId },
      `payee { iban } paymentAccount { provider }
      paymentTerms { collectsOnline membershipCents refundSteps { daysBefore percent } }`,
    );
  const copy = { paymentTerms: { ...terms, collectsOnline: false }, paymentAccount: null };
  expect(await copyBy(owner)).toEqual({ ...copy, payee: { iban: IBAN } });
  expect(await copyBy(await joinTeam(app, game, { role: 'ORGANIZER' }))).toEqual({ ...copy, payee: null });
});

test('to an admin’s check, a seat that would await its payment is no candidacy', async () => {
  const { eventId } = await buildPayingEvent(app);
  await app.sql('UPDATE payment_terms SET collects_online = TRUE WHERE event_id = $1', [eventId]);
  const [admin, { id: userId }] = [await app.user({ role: 'ADMIN' }), await app.user()];
  expect(await admin.call('registrationCheck', { userId, eventId }, 'outcome explanation')).toEqual([
    { outcome: 'PENDING', explanation: expect.stringContaining('le temps de la payer') },
  ]);
});
