import { buildEvent, plain } from '../../../../test/harness/builders.js';
import { PRICE, PROVIDERS, useProviders } from '../../../../test/harness/online-payments.js';
import { atStartingGate } from '../../../../test/harness/starting-gate.js';
import { stripeSignature } from '../../../../test/harness/stripe-double.js';

const { app, doubles, buildShop, connect, wait } = useProviders();

const HELD = ['PAYMENT', 0];
const PAID = ['CONFIRMED', PRICE];
const GONE = ['CANCELLED', 0];
const SECRET_FIELDS = { HELLOASSO: 'clientSecret', STRIPE: 'secretKey' };
const NAMES = { HELLOASSO: 'HelloAsso', STRIPE: 'Stripe' };

const accountOf = async ({ owner, eventId }) =>
  (await owner.event(eventId, 'paymentAccount { provider isTest organizationSlug notifiedAt failure }'))
    .paymentAccount;

const storedKeys = async ({ eventId }) =>
  (await app.sql('SELECT * FROM payment_accounts WHERE event_id = $1', [eventId])).flatMap(
    (row) => row.sealed_credentials ?? [],
  );

const post = async (url, body, headers = {}) => (await fetch(url, { method: 'POST', body, headers })).status;

/** As on the provider's site: the account gets a new key, and the old one stops working. */
function rollKey(provider, account) {
  account.credentials[SECRET_FIELDS[provider]] += 'x';
  account.tokens?.revokeAll();
}

describe.each(PROVIDERS)('a %s account', (provider) => {
  const field = SECRET_FIELDS[provider];

  test('is tested before it is stored, encrypted, and never shown', async () => {
    const game = await buildEvent(app, { priceCents: PRICE });
    const double = doubles[provider];
    const account = double.addAccount();
    const secret = account.credentials[field];
    const wrong = await connect(game, provider, {
      credentials: { ...account.credentials, [field]: `${secret}x` },
    });
    expect(plain(wrong.fields[field])).toBe(
      `${NAMES[provider]} refuse ces identifiants : vérifiez-les et saisissez-les de nouveau.`,
    );
    double.fault = () => 'outage';
    const down = await connect(game, provider, account);
    expect(down.message).toBe(`${NAMES[provider]} ne répond pas. Réessayez dans quelques minutes.`);
    double.fault = undefined;
    expect(await accountOf(game)).toBeNull();

    const right = await connect(game, provider, account);
    expect(await accountOf(game)).toMatchObject({ provider, failure: null, notifiedAt: null });
    const [sealed] = await storedKeys(game);
    const seen = [
      wrong,
      right,
      await accountOf(game),
      await app.mails(),
      sealed,
      Buffer.from(sealed, 'base64').toString(),
    ];
    expect(JSON.stringify(seen)).not.toContain(secret);
  });

  test('reports a revoked key once, and a new key finds what was paid meanwhile, even weeks later', async () => {
    const shop = await buildShop(provider);
    const seat = await shop.seat();
    const url = await seat.start();
    rollKey(provider, shop.account);
    await shop.double.pay(url);
    await wait({ minutes: 31 });
    await wait({ minutes: 31 });
    expect(await seat.state()).toEqual(HELD);
    expect((await accountOf(shop)).failure).toContain('refuse ces identifiants');
    expect((await app.mails()).filter(({ subject }) => subject.includes('en panne'))).toHaveLength(1);
    await wait({ days: 4 });
    await wait({ days: 30 });
    expect(await seat.state()).toEqual(GONE);

    await connect(shop, provider, shop.account);
    await wait({ minutes: 1 });
    expect(await seat.state()).toEqual(['CANCELLED', PRICE]);
    expect((await accountOf(shop)).failure).toBeNull();
    expect(await storedKeys(shop)).toHaveLength(1);
    await seat.refund(PRICE);
    expect(shop.double.netCents(shop.account)).toBe(0);
  });

  test('once disconnected, confirms held seats and keeps its key only while money may come', async () => {
    const shop = await buildShop(provider);
    const seat = await shop.seat();
    const url = await seat.start();
    await shop.owner.call('disconnectPaymentAccount', { eventId: shop.eventId });
    expect(await seat.state()).toEqual(['CONFIRMED', 0]);
    shop.double.delivery = 'drop';
    await shop.double.pay(url);
    await wait({ minutes: 1 });
    await wait({ minutes: 1 });
    expect(await seat.state()).toEqual(PAID);
    expect(await storedKeys(shop)).toEqual([]);
    await seat.refund(PRICE);
    expect((await seat.read()).payment.refundAdvice).toContain('n’est plus relié');
  });

  test('once replaced, its dead key stops nobody from paying into the new one', async () => {
    const shop = await buildShop(provider);
    const seat = await shop.seat();
    await seat.start();
    rollKey(provider, shop.account);
    const other = PROVIDERS.find((name) => name !== provider);
    await connect(shop, other, doubles[other].addAccount());
    await doubles[other].pay(await seat.start());
    expect((await seat.check()).errors).toBeUndefined();
    expect(await seat.state()).toEqual(PAID);
    await wait({ days: 31 });
    expect(await storedKeys(shop)).toHaveLength(1);
  });

  test('can be disconnected while a notification comes in', async () => {
    const shop = await buildShop(provider);
    const seat = await shop.seat();
    shop.double.delivery = 'hold';
    await shop.double.pay(await seat.start());
    const lock = `SELECT FROM checkouts WHERE event_id = '${shop.eventId}' FOR UPDATE`;
    const [status, { errors }] = await atStartingGate(app, { lock, count: 2 }, () =>
      Promise.all([
        shop.double.deliver(shop.double.held[0]),
        shop.owner.tryCall('disconnectPaymentAccount', { eventId: shop.eventId }),
      ]),
    );
    expect([status, errors]).toEqual([200, undefined]);
  });
});

describe('HelloAsso', () => {
  test('names an unverified association and a wrong one, and takes the address of its page', async () => {
    const game = await buildEvent(app);
    const account = doubles.HELLOASSO.addAccount({ isVerified: false });
    const named = (organizationSlug) =>
      connect(game, 'HELLOASSO', { credentials: { ...account.credentials, organizationSlug } });
    const { organizationSlug } = account.credentials;
    expect((await named(organizationSlug)).message).toContain('terminez sa vérification');
    account.isVerified = true;
    expect((await named('une-autre')).fields.organizationSlug).toContain('vérifiez le nom de l’association');
    await named(`https://www.helloasso.com/associations/${organizationSlug}/evenements/treve`);
    expect(await accountOf(game)).toMatchObject({ organizationSlug });
  });

  test('shares one token between events, and renews it once for all who wait', async () => {
    const shop = await buildShop('HELLOASSO', { terms: { holdMinutes: 120 } });
    await connect(await buildEvent(app), 'HELLOASSO', { ...shop.account });
    const seats = [await shop.seat(), await shop.seat(), await shop.seat()];
    const grants = () =>
      shop.account.tokens.requests.map(({ grantType, status }) => `${grantType} ${status}`);
    const startAll = () => Promise.all(seats.map((seat) => seat.start()));
    await startAll();
    expect(grants()).toEqual(['client_credentials 200']);
    for (const minutes of [30, 30]) {
      app.advance({ minutes });
      await startAll();
    }
    expect(grants().slice(1)).toEqual(['refresh_token 200', 'refresh_token 200']);
    shop.account.tokens.revokeAll();
    await startAll();
    expect(grants().slice(3)).toEqual(['refresh_token 400', 'client_credentials 200']);
  });

  test('stops asking for tokens while the association is over its limit', async () => {
    const shop = await buildShop('HELLOASSO', { terms: { holdMinutes: 120 } });
    const seat = await shop.seat();
    const { tokens } = shop.account;
    app.advance({ minutes: 30 });
    for (let call = 0; call < 10; call++) tokens.answer(new URLSearchParams(), '', app.now.getTime() / 1000);
    const before = tokens.requests.length;
    for (let click = 0; click < 3; click++) expect((await seat.tryStart()).code).toBe('PROVIDER_FAILED');
    expect(tokens.requests.slice(before).map(({ status }) => status)).toEqual([429]);
    expect((await accountOf(shop)).failure).toBeNull();
    app.advance({ minutes: 4 });
    expect(shop.double.isPayable(await seat.start())).toBe(true);
  });

  test.each([true, false])(
    'takes a payer whose name it rejects, and leaves out their tip (in the amount: %s)',
    async (isIncluded) => {
      const shop = await buildShop('HELLOASSO');
      const seat = await shop.seat({ last_name: 'Ng' });
      shop.double.amountIncludesTip = isIncluded;
      await shop.double.pay(await seat.start(), { tipCents: 3_50 });
      await app.runJobs();
      expect([await seat.state(), await shop.alerts()]).toEqual([PAID, []]);
    },
  );

  test('keeps the seat while a page that it cannot close may still be paid', async () => {
    const shop = await buildShop('HELLOASSO', { terms: { depositCents: 20_00 } });
    const seat = await shop.seat();
    shop.double.delivery = 'drop';
    app.advance({ minutes: 20 });
    const first = await seat.start();
    await seat.start(20_00);
    await wait({ minutes: 13 });
    await shop.double.pay(first);
    await wait({ minutes: 2 });
    await wait({ minutes: 10 });
    expect(await seat.state()).toEqual(PAID);
  });
});

describe('Stripe', () => {
  test('is believed only with a fresh signature of the very body', async () => {
    const { account, double, seat: buildSeat } = await buildShop('STRIPE');
    const seat = await buildSeat();
    double.delivery = 'hold';
    await double.pay(await seat.start());
    const [{ body }] = double.held;
    const { webhookSecret } = account.credentials;
    for (const signature of [
      '',
      stripeSignature(body, 'whsec_other', app.now),
      stripeSignature(`${body} `, webhookSecret, app.now),
      stripeSignature(body, webhookSecret, new Date(app.now.getTime() - 301_000)),
    ])
      expect(await post(account.notificationUrl, body, { 'stripe-signature': signature })).toBe(400);
    await app.runJobs();
    expect(await seat.state()).toEqual(HELD);
  });

  test('records a session that is paid just as it is being closed', async () => {
    const { double, seat: buildSeat } = await buildShop('STRIPE');
    const seat = await buildSeat();
    const url = await seat.start();
    double.delivery = 'drop';
    double.fault = ({ path }) => (path.endsWith('/expire') ? double.pay(url) : undefined);
    await wait({ minutes: 30 });
    expect(await seat.state()).toEqual(PAID);
  });

  test('does not record another currency, and tells of a key that may not read a payment', async () => {
    const shop = await buildShop('STRIPE');
    const seat = await shop.seat();
    await shop.double.pay(await seat.start(), { currency: 'usd' });
    shop.double.fault = ({ path }) => (path === '/v1/refunds' ? [403, { error: {} }] : undefined);
    await app.runJobs();
    expect((await accountOf(shop)).failure).toContain('droits nécessaires');
    shop.double.fault = undefined;
    await seat.check();
    expect([await seat.state(), await shop.alerts()]).toEqual([HELD, ['MISMATCH']]);
  });
});

describe.each(PROVIDERS)('paying through %s', (provider) => {
  test('three submissions make one registration, one payment and one confirmation', async () => {
    const { double, account, eventId, seat: buildSeat } = await buildShop(provider);
    const seat = await buildSeat();
    const submit = async () => [
      (await seat.player.call('register', { eventId }, 'id')).id,
      await seat.start(),
    ];
    const [first, ...others] = await Promise.all([submit(), submit(), submit()]);
    expect([first[0], ...others]).toEqual([seat.id, first, first]);
    const back = await fetch(first[1], { method: 'POST', body: 'pay=', redirect: 'manual' });
    expect(back.headers.get('location')).toContain(`/registrations/${seat.id}?payment=returned`);
    await Promise.all([seat.check(), seat.check(), app.runJobs()]);

    expect((await seat.tryStart()).message).toBe('Il n’y a rien à payer.');
    expect((await seat.read()).ledger.filter(({ kind }) => kind === 'PAYMENT')).toEqual([
      { kind: 'PAYMENT', amountCents: PRICE, method: provider },
    ]);
    expect(double.netCents(account)).toBe(PRICE);
    expect((await seat.mails()).filter((subject) => /confirmée|reçu/.test(subject))).toHaveLength(1);
  });

  test('an abandoned payment gives the last seat to the queue, whose offer is held in turn', async () => {
    const { double, seat: buildSeat } = await buildShop(provider, { maxParticipants: 1 });
    const [seat, next] = [await buildSeat(), await buildSeat()];
    const first = await seat.start();
    await wait({ minutes: 14 });
    const second = await seat.start();
    expect(second).not.toBe(first);
    await wait({ minutes: 15 });
    expect([await seat.state(), await next.state()]).toEqual([HELD, ['WAITING_LIST', 0]]);
    await wait({ minutes: 1 });
    expect([await seat.state(), await next.state()]).toEqual([GONE, ['OFFER', 0]]);
    expect([first, second].filter((url) => double.isPayable(url))).toEqual([]);

    await next.player.call('acceptSeatOffer', { registrationId: next.id });
    expect(await next.state()).toEqual(HELD);
    await double.pay(await next.start());
    await app.runJobs();
    expect(await next.state()).toEqual(PAID);
  });

  test('a first attempt that expires after a second was paid cancels nothing', async () => {
    const { double, seat: buildSeat, alerts } = await buildShop(provider);
    const seat = await buildSeat();
    await seat.start();
    app.advance({ minutes: 11 });
    await double.pay(await seat.start());
    await app.mails();
    await wait({ hours: 1 });
    await wait({ days: 3 });
    expect([await seat.state(), await seat.mails(), await alerts()]).toEqual([PAID, [], []]);
  });

  test('neither coming back nor a notification proves a payment', async () => {
    const shop = await buildShop(provider);
    const { double, account } = shop;
    const seat = await shop.seat();
    const url = await seat.start();
    double.delivery = 'hold';
    await double.pay(url);
    delete double.checkout(url).payment;
    await double.releaseHeld();
    await app.runJobs();
    await seat.check();
    expect(await seat.state()).toEqual(HELD);

    const [{ body }] = double.notifications.slice(-1);
    expect(await post(`${account.notificationUrl}x`, body)).toBe(404);
    expect(await post(account.notificationUrl, body + ' '.repeat(300_000))).toBe(413);
    for (const malformed of ['', '<html>', 'null', '[]'])
      expect(await post(account.notificationUrl, malformed)).toBe(400);
    for (const data of [{ id: 7 }, { id: 1e30, object: { id: 'cs_\0', object: 'checkout.session' } }]) {
      const foreign = { eventType: 'Payment', data: { object: {}, ...data }, metadata: { reference: '\0' } };
      expect(await double.deliver({ account, body: JSON.stringify(foreign) })).toBe(200);
    }
  });

  test('repeated, late and out-of-order notifications write each movement once', async () => {
    const shop = await buildShop(provider);
    const { double } = shop;
    const seat = await shop.paidSeat();
    await double.refund(seat.url, 10_00);
    await app.runJobs();
    app.advance({ days: 1 });
    for (const notification of double.notifications.toReversed()) {
      expect(await Promise.all([double.deliver(notification), double.deliver(notification)])).toEqual([
        200, 200,
      ]);
      await app.runJobs();
    }
    expect((await seat.read()).ledger.map(({ kind, amountCents }) => `${kind} ${amountCents}`)).toEqual([
      'CHARGE 8500',
      'PAYMENT 8500',
      'REFUND 1000',
    ]);
    expect((await accountOf(shop)).notifiedAt).toBe(app.now.toISOString());
  });

  test('a slow read does not undo a later one', async () => {
    const { double, paidSeat, alerts } = await buildShop(provider);
    const seat = await paidSeat();
    double.delivery = 'drop';
    const { refunds } = double.payment(seat.url);
    double.fault = async () => {
      double.fault = undefined;
      await double.refund(seat.url, 10_00);
      await seat.check();
      // The first read then answers with what was true when it started.
      refunds.length = 0;
    };
    await seat.check();
    expect([await seat.state(), await alerts()]).toEqual([['CONFIRMED', 75_00], []]);
  });

  test('a wrong amount is recorded and flagged, and a wrong reference only flagged', async () => {
    const { double, seat: buildSeat, alerts } = await buildShop(provider);
    const [short, foreign] = [await buildSeat(), await buildSeat()];
    await double.pay(await short.start(), { cents: 1_00 });
    const url = await foreign.start();
    double.checkout(url).metadata.reference = short.id;
    await double.pay(url);
    await app.runJobs();
    expect([await short.state(), await foreign.state()]).toEqual([['PAYMENT', 1_00], HELD]);
    expect((await alerts()).toSorted()).toEqual(['MISMATCH', 'WRONG_AMOUNT']);
  });

  test('the job finds an unreported payment, even one made in the last minute', async () => {
    const { double, seat: buildSeat } = await buildShop(provider);
    const [early, late] = [await buildSeat(), await buildSeat()];
    double.delivery = 'drop';
    await double.pay(await early.start());
    await wait({ minutes: 2 });
    expect(await early.state()).toEqual(PAID);
    app.advance({ minutes: 27 });
    const url = await late.start();
    await wait({ minutes: 14 });
    await double.pay(url);
    await wait({ minutes: 1 });
    expect(await late.state()).toEqual(PAID);
  });

  test('an outage at the start says so and keeps the seat for a day', async () => {
    const { double, seat: buildSeat } = await buildShop(provider);
    const seat = await buildSeat();
    for (const fault of ['outage', 'busy', 'lost', [200, '<html>Maintenance</html>'], [500]]) {
      double.fault = () => fault;
      expect(plain((await seat.tryStart()).message)).toBe(
        `${NAMES[provider]} est indisponible : le paiement n’a pas pu être ouvert. Votre place reste réservée au moins 24 heures. Réessayez plus tard.`,
      );
    }
    await wait({ hours: 23 });
    expect(await seat.state()).toEqual(HELD);
    await wait({ hours: 1 });
    expect(await seat.state()).toEqual(GONE);
  });

  test('an outage at the deadline releases nothing until the provider has answered', async () => {
    const { double, seat: buildSeat } = await buildShop(provider);
    const [payer, idler] = [await buildSeat(), await buildSeat()];
    await idler.start();
    await double.pay(await payer.start());
    double.fault = () => 'outage';
    await wait({ minutes: 30 });
    await wait({ hours: 5 });
    expect([await payer.state(), await idler.state()]).toEqual([HELD, HELD]);
    expect((await payer.check()).message).toContain('Ne payez pas une seconde fois');
    double.fault = undefined;
    await wait({ minutes: 15 });
    expect([await payer.state(), await idler.state()]).toEqual([PAID, HELD]);
    await wait({ minutes: 15 });
    expect(await idler.state()).toEqual(GONE);
  });

  test('a payment made before an outage of days is still found', async () => {
    const { double, seat: buildSeat, alerts } = await buildShop(provider);
    const seat = await buildSeat();
    await double.pay(await seat.start());
    double.fault = () => 'outage';
    await wait({ days: 4 });
    await wait({ days: 2 });
    double.fault = undefined;
    await wait({ hours: 1 });
    expect([await seat.state(), await alerts()]).toEqual([['CANCELLED', PRICE], ['SEAT_GONE']]);
  });

  test('a payment after the seat is gone is owed back, and takes no seat', async () => {
    const { double, seat: buildSeat, paidSeat, alerts } = await buildShop(provider, { maxParticipants: 1 });
    const seat = await buildSeat();
    const url = await seat.start();
    await wait({ minutes: 30 });
    const next = await paidSeat();
    await double.pay(url, { isLate: true });
    expect(await seat.mails()).toEqual([expect.stringContaining('Paiement reçu')]);
    expect([await seat.state(), await next.state(), await alerts()]).toEqual([
      ['CANCELLED', PRICE],
      PAID,
      ['SEAT_GONE'],
    ]);
    expect((await seat.read()).payment.owedCents).toBe(PRICE);
    await seat.refund(PRICE);
    expect([await seat.state(), await alerts()]).toEqual([GONE, []]);
  });

  test('a payment for a cancelled event is owed back', async () => {
    const { double, owner, eventId, seat: buildSeat, alerts } = await buildShop(provider);
    const seat = await buildSeat();
    const url = await seat.start();
    await owner.call('cancelEvent', { id: eventId });
    await double.pay(url);
    await app.runJobs();
    expect([(await seat.read()).payment.owedCents, await alerts()]).toEqual([PRICE, ['SEAT_GONE']]);
  });

  test('an event is not deleted during a payment, a later one is recorded and reported, and its key goes', async () => {
    const { double, owner, eventId, seat: buildSeat } = await buildShop(provider);
    const seat = await buildSeat();
    const url = await seat.start();
    await owner.call('cancelEvent', { id: eventId });
    expect((await owner.tryCall('deleteEvent', { id: eventId })).message).toContain(
      'paiement en ligne est en cours',
    );
    await wait({ minutes: 30 });
    await owner.call('deleteEvent', { id: eventId });
    await double.pay(url, { isLate: true });
    expect(
      (await app.mails()).filter(({ to }) => to === owner.email).map(({ subject }) => subject),
    ).toContainEqual(expect.stringContaining('Paiement à vérifier'));
    await wait({ days: 60 });
    const payments = "SELECT amount_cents FROM ledger_lines WHERE event_id = $1 AND kind = 'PAYMENT'";
    expect(await app.sql(payments, [eventId])).toEqual([{ amount_cents: PRICE }]);
    const keys = 'SELECT sealed_credentials FROM payment_accounts WHERE event_id = $1';
    expect(await app.sql(keys, [eventId])).toEqual([{ sealed_credentials: null }]);
    expect(
      await owner.call(
        'restoreEvent',
        { id: eventId },
        'paymentAccount { provider } paymentTerms { collectsOnline }',
      ),
    ).toEqual({ paymentAccount: null, paymentTerms: { collectsOnline: false } });
  });

  test('a second tab is told that the first has paid, and paying in both is flagged', async () => {
    const { double, seat: buildSeat, alerts } = await buildShop(provider);
    const [careful, hasty] = [await buildSeat(), await buildSeat()];
    double.delivery = 'hold';
    await double.pay(await careful.start());
    expect([await careful.start(), await careful.state()]).toEqual([null, PAID]);

    const first = await hasty.start();
    app.advance({ minutes: 11 });
    for (const url of [await hasty.start(), first]) await double.pay(url);
    await double.releaseHeld();
    await app.runJobs();
    expect([await hasty.state(), await alerts()]).toEqual([['CONFIRMED', 2 * PRICE], ['OVERPAID']]);
  });

  test('a deposit confirms the seat, and the balance is paid later', async () => {
    const { double, seat: buildSeat, alerts } = await buildShop(provider, { terms: { depositCents: 30_00 } });
    const seat = await buildSeat();
    for (const cents of [29_99, 85_01, -1])
      expect(plain((await seat.tryStart(cents)).fields.amountCents)).toBe(
        'Le montant doit se situer entre 30 € et 85 €.',
      );
    await double.pay(await seat.start(30_00));
    await wait({ days: 5 });
    expect(await seat.state()).toEqual(['CONFIRMED', 30_00]);
    await double.pay(await seat.start());
    await app.runJobs();
    expect([await seat.state(), await alerts()]).toEqual([PAID, []]);
  });

  test('a direct debit keeps the seat until the bank answers, and a refusal leaves two days', async () => {
    const { double, seat: buildSeat } = await buildShop(provider);
    const [good, bad] = [await buildSeat(), await buildSeat()];
    const urls = [await good.start(), await bad.start()];
    for (const url of urls) await double.pay(url, { state: 'waiting' });
    await wait({ days: 5 });
    expect([await good.state(), await bad.state()]).toEqual([HELD, HELD]);
    expect((await bad.tryStart()).message).toBe('Un paiement attend déjà la réponse de la banque.');
    await app.mails();

    await double.settle(urls[0], 'paid');
    await double.settle(urls[1], 'refused');
    await wait({ hours: 6 });
    expect(await bad.mails()).toEqual([expect.stringContaining('Paiement refusé')]);
    await wait({ hours: 47 });
    expect([await good.state(), await bad.state()]).toEqual([PAID, HELD]);
    await wait({ hours: 1 });
    expect(await bad.state()).toEqual(GONE);
  });
});
