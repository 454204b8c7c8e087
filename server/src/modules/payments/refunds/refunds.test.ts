import fc from 'fast-check';
import { plain } from '../../../../test/harness/builders.js';
import { enter } from '../../../../test/harness/offline-payments.js';
import { PRICE, PROVIDERS, useProviders } from '../../../../test/harness/online-payments.js';
import { playSeason, seasons } from '../../../../test/harness/payment-season.js';

const providers = useProviders();
const { app, buildShop, wait } = providers;

const isRefund = ({ method, path }) => method === 'POST' && path.includes('refund');
const refundsOf = (double, { url }) => double.payment(url).refunds.map(({ cents }) => cents);

async function moneyOf(seat) {
  const { balance, payment } = await seat.read();
  return { paid: balance.paidCents, owed: payment.owedCents, refunding: payment.refundingCents };
}

describe.each(PROVIDERS)('refunding through %s', (provider) => {
  test('gives back a part, then the rest, and never more than was paid', async () => {
    const { double, paidSeat } = await buildShop(provider);
    const seat = await paidSeat();
    expect(plain((await seat.refund(85_01)).fields.amountCents)).toBe(
      'Le remboursement ne peut pas dépasser ce qui a été versé (85 €).',
    );
    expect((await seat.refund(0)).fields.amountCents).toBe('Le montant doit être supérieur à 0.');
    await seat.refund(20_00);
    expect((await seat.read()).balance).toEqual({ paidCents: 65_00, dueCents: 0 });
    expect(await seat.mails()).toEqual([expect.stringContaining('Remboursement')]);
    await seat.cancel();
    expect(await moneyOf(seat)).toEqual({ paid: 65_00, owed: 65_00, refunding: 0 });
    await seat.refund(65_00);
    expect(await moneyOf(seat)).toEqual({ paid: 0, owed: 0, refunding: 0 });
    expect(refundsOf(double, seat)).toEqual([20_00, 65_00]);
  });

  test('a double click refunds once', async () => {
    const { double, paidSeat } = await buildShop(provider);
    const seat = await paidSeat();
    const answers = await Promise.all([seat.refund(20_00, PRICE), seat.refund(20_00, PRICE)]);
    expect(answers.map(({ code }) => code).toSorted()).toEqual(['CONFLICT', undefined]);
    await wait({ minutes: 10 });
    expect(refundsOf(double, seat)).toEqual([20_00]);
  });

  test.each([
    ['lost', 'succeeded'],
    ['lost', 'pending'],
    ['outage', 'succeeded'],
  ])('a request that fails (%s, %s) ends in exactly one refund', async (fault, refundStatus) => {
    const { double, paidSeat, alerts } = await buildShop(provider);
    const seat = await paidSeat();
    Object.assign(double, {
      refundStatus,
      delivery: 'drop',
      fault: (call) => (isRefund(call) ? fault : undefined),
    });
    await seat.refund(20_00);
    expect(await moneyOf(seat)).toEqual({ paid: PRICE, owed: 0, refunding: 20_00 });
    expect((await seat.refund(20_00)).code).toBe('INVALID_STATE');
    double.fault = undefined;
    for (const minutes of [2, 10, 10]) await wait({ minutes });
    await double.settleRefund(seat.url, 'succeeded');
    await wait({ minutes: 10 });
    expect([refundsOf(double, seat), await alerts()]).toEqual([[20_00], []]);
    expect(await moneyOf(seat)).toEqual({ paid: 65_00, owed: 0, refunding: 0 });
  });

  test('a refund made on the provider’s site is recorded, and not made again from here', async () => {
    const { double, paidSeat } = await buildShop(provider);
    const [found, asked] = [await paidSeat(), await paidSeat()];
    double.delivery = 'drop';
    for (const seat of [found, asked]) {
      await seat.cancel();
      await double.refund(seat.url, 50_00);
    }
    await asked.refund(50_00);
    await wait({ hours: 1 });
    for (const seat of [found, asked])
      expect(await moneyOf(seat)).toEqual({ paid: 35_00, owed: 35_00, refunding: 0 });
  });

  test.each(['pending', 'succeeded'])(
    'a %s refund that fails is owed again, and can be asked again',
    async (status) => {
      const { double, paidSeat, alerts } = await buildShop(provider);
      const seat = await paidSeat();
      await seat.cancel();
      double.refundStatus = status;
      await seat.refund(PRICE);
      expect(await moneyOf(seat)).toMatchObject({ owed: 0, refunding: status === 'pending' ? PRICE : 0 });
      await double.settleRefund(seat.url, 'failed');
      await app.runJobs();
      expect([await moneyOf(seat), await alerts()]).toEqual([
        { paid: PRICE, owed: PRICE, refunding: 0 },
        ['REFUND_FAILED'],
      ]);
      double.refundStatus = 'succeeded';
      await seat.refund(PRICE);
      expect([await moneyOf(seat), await alerts()]).toEqual([{ paid: 0, owed: 0, refunding: 0 }, []]);
    },
  );

  test('a cancelled event gives back all that was paid online, once, and says what is left', async () => {
    const { double, account, owner, eventId, paidSeat, seat: buildSeat } = await buildShop(provider);
    const [first, second, byCheque] = [await paidSeat(), await paidSeat(), await buildSeat()];
    const input = { kind: 'PAYMENT', amountCents: PRICE, method: 'CHEQUE' };
    await owner.call('addLedgerLine', { registrationId: byCheque.id, input });
    await owner.call('cancelEvent', { id: eventId });
    const refundAll = () => owner.call('refundAllOwed', { eventId });
    expect((await Promise.all([refundAll(), refundAll()])).toSorted()).toEqual([0, 2]);
    await app.runJobs();
    expect([refundsOf(double, first), refundsOf(double, second), double.netCents(account)]).toEqual([
      [PRICE],
      [PRICE],
      0,
    ]);
    expect(plain((await byCheque.read()).payment.refundAdvice)).toContain('Rendez 85 € par virement');
    expect(
      (await owner.event(eventId, 'finances { totals { toRefundCents refundedCents } }')).finances.totals,
    ).toEqual({ toRefundCents: PRICE, refundedCents: 2 * PRICE });
  });

  test('a dispute warns the treasurers once, and moves no money', async () => {
    const { double, paidSeat, alerts } = await buildShop(provider);
    const seat = await paidSeat();
    await double.dispute(seat.url);
    await wait({ days: 1 });
    await wait({ days: 1 });
    expect([await seat.state(), await alerts()]).toEqual([['CONFIRMED', PRICE], ['DISPUTED']]);
    expect((await app.mails()).filter(({ text }) => text.includes('contesté'))).toHaveLength(1);
  });

  test('whatever happens, seats stay within quota and the ledger ends level with the provider', async () => {
    const totals = [];
    const property = fc.asyncProperty(
      seasons,
      async (steps) => void totals.push(await playSeason(providers, provider, steps)),
    );
    await fc.assert(property, {
      seed: 20270310,
      numRuns: Number(process.env.PAYMENT_SEASONS ?? 4),
      endOnFailure: true,
      includeErrorInReport: true,
    });
    // A season in which no money moved, or none came late, would prove nothing.
    for (const kind of ['PAYMENT', 'REFUND', 'LATE'])
      expect(totals.filter((total) => total[kind] > 0).length).toBeGreaterThan(1);
  });
});

test('a refund on a former account is entered by hand only once that account is no longer read', async () => {
  const { double, owner, eventId, paidSeat, seat: buildSeat } = await buildShop('HELLOASSO');
  const seat = await paidSeat();
  await (await buildSeat()).start();
  await seat.cancel();
  await owner.call('disconnectPaymentAccount', { eventId });
  const advice = async () => plain((await seat.read()).payment.refundAdvice);
  expect(await advice()).toContain('il s’inscrira ici tout seul');
  await double.refund(seat.url, 50_00);
  await app.runJobs();
  for (const days of [3, 1]) await wait({ days });
  expect(await advice()).toMatch(/Remboursez 35 €.*puis enregistrez ici/);
});

test.each([
  ['OTHER', 35_00, 50_00],
  ['OTHER', 10_00, 40_00],
  ['CHEQUE', 35_00, 15_00],
])(
  'a reconnected account’s refund replaces only the line that stood for it (%s, %i)',
  async (method, cents, paid) => {
    const shop = await buildShop('HELLOASSO');
    const seat = await shop.paidSeat();
    await seat.cancel();
    await shop.owner.call('disconnectPaymentAccount', { eventId: shop.eventId });
    await wait({ days: 1 });
    await shop.double.refund(seat.url, 35_00);
    await app.runJobs();
    await enter(shop, seat.id, 'REFUND', cents, { method });
    expect((await moneyOf(seat)).paid).toBe(PRICE - cents);
    await wait({ days: 1 });
    await providers.connect(shop, 'HELLOASSO', shop.account);
    for (const days of [0, 1]) await wait({ days, minutes: 1 });
    expect((await moneyOf(seat)).paid).toBe(paid);
  },
);

test('a held seat loses its options when its event is cancelled', async () => {
  const { owner, eventId, seat: buildSeat } = await buildShop('STRIPE');
  const seat = await buildSeat();
  const input = { name: 'Repas', priceCents: 12_00 };
  const [{ id: optionId }] = (await owner.call('createOption', { eventId, input }, 'options { id }')).options;
  await seat.player.call('chooseOptions', { registrationId: seat.id, choices: [{ optionId, quantity: 1 }] });
  expect((await seat.read()).balance.dueCents).toBe(PRICE + 12_00);
  await owner.call('cancelEvent', { id: eventId });
  await owner.call('updateEvent', { id: eventId, input: { status: 'PLANNED' } });
  expect(await seat.read()).toMatchObject({ pendingReason: 'OFFER', balance: { dueCents: 0 } });
  expect(await app.sql('SELECT sold FROM options WHERE id = $1', [optionId])).toEqual([{ sold: 0 }]);
});

test.each(['forbidden', 'mfa'])(
  'a refund that HelloAsso refuses (%s) is made on its site',
  async (refunds) => {
    const { double, paidSeat } = await buildShop('HELLOASSO', { account: { refunds } });
    const seat = await paidSeat();
    await seat.cancel();
    expect((await seat.refund(PRICE)).errors).toBeUndefined();
    await wait({ hours: 2 });
    expect(double.calls.filter(isRefund)).toHaveLength(1);
    expect(await moneyOf(seat)).toEqual({ paid: PRICE, owed: PRICE, refunding: 0 });
    expect(plain((await seat.read()).payment.refundAdvice)).toContain(
      `Remboursez 85 € sur le site d’HelloAsso (paiement ${double.payment(seat.url).id})`,
    );
    await double.refund(seat.url);
    await app.runJobs();
    expect([await moneyOf(seat), (await seat.read()).payment.refundAdvice]).toEqual([
      { paid: 0, owed: 0, refunding: 0 },
      null,
    ]);
  },
);
