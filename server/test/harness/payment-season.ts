import fc from 'fast-check';

const QUOTA = 2;
const REFUSALS = [undefined, 'INVALID_STATE', 'PROVIDER_FAILED', 'VALIDATION'];

const pick = (list, index) => list[index % list.length];
const orRefusal = ({ code }) => expect(REFUSALS).toContain(code);

/** By name: its weight, and what it does. `n` picks whom it is about, and how. */
const ACTIONS = {
  register: [3, async ({ shop, seats }) => seats.push(await shop.seat())],
  open: [3, (season, n) => open(season, n)],
  pay: [
    6,
    async (season, n) => {
      const url = await open(season, n);
      if (url && season.double.isPayable(url))
        await season.double.pay(url, { state: n % 5 ? 'paid' : 'waiting' });
    },
  ],
  payAfterLeaving: [
    2,
    async (season, n) => {
      const { shop, seats, double } = season;
      const fill = async () => {
        while ((await season.seated()).length < QUOTA) seats.push(await shop.seat());
      };
      await fill();
      const { id } = pick(await season.seated(), n);
      const leaver = seats.find((seat) => seat.id === id);
      const url = await open(season, n, leaver);
      if (!url) return;
      await leaver.cancel();
      // Their seat is someone else's by the time they pay.
      await fill();
      await double.pay(url);
    },
  ],
  payOldPage: [
    2,
    ({ double, pages }, n) => {
      const url = pick(
        pages().filter(({ payment }) => !payment),
        n,
      )?.url;
      // A closed Stripe session cannot be paid.
      const isLate = !url?.includes('cs_') && n % 2 === 0;
      return url && (isLate || double.isPayable(url)) && double.pay(url, { isLate });
    },
  ],
  bankAnswers: [2, (season, n) => answerAsBank(season, n)],
  repeat: [
    1,
    ({ double }, n) => double.notifications.length && double.deliver(pick(double.notifications, n)),
  ],
  delivery: [2, ({ double }, n) => (double.delivery = pick(['send', 'drop', 'hold'], n))],
  outage: [
    2,
    ({ double }, n) => {
      const fault = pick(['outage', 'lost', 'busy'], n);
      let calls = 1 + (n % 4);
      double.fault = ({ method }) =>
        (fault !== 'lost' || method === 'POST') && calls-- > 0 ? fault : undefined;
    },
  ],
  wait: [4, ({ wait }, n) => wait({ minutes: pick([1, 6, 16, 31], n) })],
  cancel: [
    2,
    async ({ seats }, n) =>
      orRefusal(await pick(seats, n).player.tryCall('cancelRegistration', { id: pick(seats, n).id })),
  ],
  refund: [
    3,
    async ({ seats, double }, n) => {
      double.refundStatus = n % 3 ? 'succeeded' : 'pending';
      orRefusal(await pick(seats, n).refund(pick([10_00, 30_00, 85_00], n >> 2)));
    },
  ],
  refundAll: [1, ({ shop }) => shop.owner.call('refundAllOwed', { eventId: shop.eventId })],
  refundOnSite: [
    2,
    ({ double, pages }, n) => {
      const url = pick(
        pages().filter((page) => double.refundableCents(page.url) >= 5_00),
        n,
      )?.url;
      return url && double.refund(url, n % 2 ? 5_00 : undefined);
    },
  ],
  failRefund: [
    1,
    ({ double, pages }, n) => {
      const url = pick(
        pages().filter(({ payment }) => payment?.refunds.length),
        n,
      )?.url;
      return url && double.settleRefund(url, 'failed');
    },
  ],
};

async function open({ seats, urls }, n, seat = pick(seats, n)) {
  await seat.player.tryCall('acceptSeatOffer', { registrationId: seat.id });
  const answer = await seat.tryStart(n % 3 ? undefined : 30_00);
  orRefusal(answer);
  const url = answer.data?.startCheckout.url;
  if (url) urls.add(url);
  return url;
}

async function answerAsBank({ double, pages }, n) {
  for (const { url, payment } of pages()) {
    if (payment?.state === 'waiting') await double.settle(url, n % 3 ? 'paid' : 'refused');
    for (const refund of payment?.refunds ?? []) if (refund.status === 'pending') refund.status = 'succeeded';
  }
}

const names = Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array(weight).fill(name));

export const seasons = fc.noBias(
  fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(119)), { minLength: 30, maxLength: 30 }),
);

/**
 * Plays the steps on a new event, checking as it goes. Returns the ledger's online totals by kind, and as LATE
 * how many payments came for a lost seat while the event was full.
 */
export async function playSeason({ app, buildShop, reset, wait }, provider, steps) {
  await reset();
  const shop = await buildShop(provider, {
    maxParticipants: QUOTA,
    eventDate: '2029-01-01T12:00:00Z',
    terms: { depositCents: 30_00 },
  });
  const { double, account, eventId } = shop;
  const urls = new Set();
  const pages = () => [...urls].map((url) => double.checkout(url));
  const seated = () =>
    app.sql(
      "SELECT id FROM registrations WHERE event_id = $1 AND status IN ('CONFIRMED', 'PENDING') ORDER BY queue_position",
      [eventId],
    );
  const season = { shop, double, urls, pages, wait, seated, seats: [] };
  const totals = { PAYMENT: 0, REFUND: 0, LATE: 0 };
  let lateCount = 0;
  async function checkSeats() {
    const { length } = await seated();
    expect(length).toBeLessThanOrEqual(QUOTA);
    const late = await app.sql("SELECT FROM payment_alerts WHERE event_id = $1 AND kind = 'SEAT_GONE'", [
      eventId,
    ]);
    if (length === QUOTA) totals.LATE += late.length - lateCount;
    lateCount = late.length;
  }

  while (season.seats.length < 2 * QUOTA) season.seats.push(await shop.seat());
  // One player pays at once, so that the first refunds have something to act on.
  for (const [name, n] of [['pay', 1], ...steps]) {
    await ACTIONS[name][1](season, n);
    // Mail is not the subject, and is slow to write.
    await app.sql("DELETE FROM pgboss.job WHERE name <> 'payment.check'");
    if (n % 2) await app.runJobs();
    await checkSeats();
  }

  Object.assign(double, { fault: undefined, refundStatus: 'succeeded' });
  await double.releaseHeld();
  await answerAsBank(season, 1);
  for (const hours of [6, 24]) await wait({ hours });
  await checkSeats();
  for (const line of await app.sql('SELECT * FROM ledger_lines WHERE event_id = $1 AND method = $2', [
    eventId,
    provider,
  ]))
    totals[line.kind] += line.amount_cents;
  expect(totals.PAYMENT - totals.REFUND).toBe(double.netCents(account));
  expect(
    await app.sql("SELECT id FROM pgboss.job WHERE name = 'payment.check' AND state IN ('retry', 'failed')"),
  ).toEqual([]);
  return totals;
}
