import { joinTeam, plain } from '../../../../test/harness/builders.js';
import {
  buildPayingEvent,
  enter,
  IBAN,
  join,
  paymentOf,
  setTerms,
} from '../../../../test/harness/offline-payments.js';
import { useApp } from '../../../../test/harness/test-app.js';

const app = useApp();

const TERMS = { depositCents: 30_00, graceDays: 14, balanceDaysBefore: 10 };
const at = (instant) => (app.now = new Date(instant));

async function instalmentsOf({ player, id }) {
  const { instalments } = await paymentOf(player, id, 'instalments { kind amountCents dueOn isOverdue }');
  return instalments.map((instalment) => Object.values(instalment));
}

test('payments go to the deposit first, and a latecomer owes all at once, by the start at the latest', async () => {
  const game = await buildPayingEvent(app, TERMS);
  await enter(game, game.id, 'PAYMENT', 10_00);
  expect(await instalmentsOf(game)).toEqual([
    ['DEPOSIT', 20_00, '2027-03-24', false],
    ['BALANCE', 50_00, '2027-04-19', false],
  ]);
  await enter(game, game.id, 'PAYMENT', 25_00);
  expect(await instalmentsOf(game)).toEqual([['BALANCE', 45_00, '2027-04-19', false]]);
  at('2027-04-10T10:00:00Z');
  expect(await instalmentsOf(await join(app, game))).toEqual([['BALANCE', 80_00, '2027-04-24', false]]);
  at('2027-04-25T10:00:00Z');
  expect(await instalmentsOf(await join(app, game))).toEqual([['BALANCE', 80_00, '2027-04-29', false]]);
  await setTerms(game, {});
  expect(await instalmentsOf(game)).toEqual([['BALANCE', 45_00, null, false]]);
});

test.each([
  ['Europe/Paris', '2027-03-24', '2027-04-19', '2027-03-24T23:00:00Z'],
  ['Pacific/Tahiti', '2027-03-23', '2027-04-19', '2027-03-24T10:00:00Z'],
  ['Pacific/Auckland', '2027-03-24', '2027-04-20', '2027-03-24T11:00:00Z'],
])(
  'in %s, due dates are local days, and end at midnight',
  async (timeZone, depositOn, balanceOn, midnight) => {
    const game = await buildPayingEvent(app, TERMS, { timeZone });
    for (const isOverdue of [false, true]) {
      at(Date.parse(midnight) - (isOverdue ? 0 : 1));
      expect(await instalmentsOf(game)).toEqual([
        ['DEPOSIT', 30_00, depositOn, isOverdue],
        ['BALANCE', 50_00, balanceOn, false],
      ]);
    }
  },
);

test('a reminder leaves once before each due date and once after, at nine, to those who owe', async () => {
  await app.sql('UPDATE payment_terms SET sends_reminders = FALSE');
  const game = await buildPayingEvent(app, TERMS);
  await buildPayingEvent(app, { ...TERMS, sendsReminders: false });
  await enter(game, (await join(app, game)).id, 'PAYMENT', 80_00);
  await app.discardMails();
  const sent = [];
  // Summer time starts on 28 March. The server is down on 20 April.
  for (const time of [
    '03-20T08',
    '03-21T07',
    '03-21T08',
    '03-21T12',
    '03-24T08',
    '03-25T08',
    '03-26T08',
    '04-16T06',
    '04-16T07',
    '04-21T07',
    '04-22T07',
  ]) {
    at(`2027-${time}:00:00Z`);
    await app.sweep();
    sent.push(...(await app.mails()).map(({ to, subject }) => [time, to, subject.split(' – ')[0]]));
  }
  const { email } = game.player;
  expect(sent).toEqual([
    ['03-21T08', email, 'Rappel de paiement'],
    ['03-25T08', email, 'Paiement en retard'],
    ['04-16T07', email, 'Paiement en retard'],
    ['04-21T07', email, 'Paiement en retard'],
  ]);
});

test('a treasurer reminds each debtor once a day, with the ways to pay that the terms accept', async () => {
  const game = await buildPayingEvent(app, { ...TERMS, offlineMethods: ['TRANSFER'] });
  const { owner, eventId, player, id } = game;
  await owner.call('setPayee', { eventId, input: { name: 'Les Veilleurs', iban: IBAN } });
  const other = await join(app, game);
  await app.discardMails();
  const remind = (more = {}) => owner.call('remindToPay', { eventId, ...more });

  expect(await remind({ ids: [id] })).toBe(1);
  const [{ to, text }] = await app.mails();
  const { reference } = await paymentOf(player, id, 'reference');
  expect(to).toBe(player.email);
  for (const words of ['Il reste 80 €', 'Acompte : 30 €, au plus tard le 24', reference, IBAN])
    expect(plain(text)).toContain(words);
  expect(text).not.toMatch(/chèque|espèces|En ligne/);
  expect([await remind(), await remind()]).toEqual([1, 0]);

  app.advance({ days: 1 });
  await enter(game, other.id, 'PAYMENT', 80_00);
  expect(await remind()).toBe(1);
  expect(await paymentOf(owner, id, 'remindedAt')).toEqual({ remindedAt: app.now.toISOString() });
});

test('what is due is the player’s task, and once late the treasurers’ alone', async () => {
  const game = await buildPayingEvent(app, TERMS);
  const { owner, eventId, player, id } = game;
  const host = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['PARTICIPANTS'] });
  const labels = (tasks) =>
    tasks.map(({ label }) => plain(label)).filter((label) => /^Payer|paiement/.test(label));
  const tasks = async () => [
    labels((await player.call('playerDashboard', {}, 'tasks { label }')).tasks),
    labels(await owner.call('teamTasks', { eventId }, 'label')),
    labels(await host.call('teamTasks', { eventId }, 'label')),
  ];
  expect(await tasks()).toEqual([['Payer 80 € pour « La Trêve »'], [], []]);
  app.advance({ days: 15 });
  await enter(game, id, 'PAYMENT', 10_00);
  expect(await tasks()).toEqual([['Payer 70 € pour « La Trêve »'], ['Relancer 1 paiement en retard'], []]);
  await enter(game, id, 'PAYMENT', 70_00);
  expect(await tasks()).toEqual([[], [], []]);
});

test('a reference is unique across events, and a typo in it names nobody', async () => {
  const references = [];
  for (const { player, id } of [await buildPayingEvent(app), await buildPayingEvent(app)])
    references.push((await paymentOf(player, id, 'reference')).reference);
  expect(references[0]).not.toBe(references[1]);
  // No change of one digit, nor swap of two neighbours, keeps this remainder.
  for (const reference of references) expect(Number(/^GN(\d{7})$/.exec(reference)[1]) % 97).toBe(1);
});

test('an IBAN is checked and tidied, shown only to those who owe, and its change told to the treasurers', async () => {
  const game = await buildPayingEvent(app);
  const { owner, eventId, player, id } = game;
  const treasurer = await joinTeam(app, game, { role: 'ORGANIZER', areas: ['MONEY'] });
  await joinTeam(app, game, { role: 'ORGANIZER', areas: ['STORY'] });
  const save = (input) => owner.tryCall('setPayee', { eventId, input: { name: 'Les Veilleurs', ...input } });
  const { fields } = await save({ name: ' ', iban: IBAN.replace('189', '198'), bic: 'AGRI' });
  expect(Object.keys(fields)).toEqual(['name', 'iban', 'bic']);

  await save({ iban: 'fr76-30006000011234567890189 ', bic: 'agri frpp' });
  await save({ iban: IBAN, bic: 'agri frpp' });
  expect(await paymentOf(player, id, 'payee { iban bic }')).toEqual({
    payee: { iban: IBAN, bic: 'AGRIFRPP' },
  });
  expect(await app.mails()).toEqual([]);
  await save({ iban: 'BE68539007547034' });
  expect((await app.mails()).map(({ to }) => to).sort()).toEqual([owner.email, treasurer.email].sort());
  await enter(game, id, 'PAYMENT', 80_00);
  expect(await paymentOf(player, id, 'payee { iban }')).toEqual({ payee: null });
});
