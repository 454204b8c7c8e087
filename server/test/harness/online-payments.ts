import { buildEvent, plain } from './builders.js';
import { startHelloAssoDouble } from './helloasso-double.js';
import { startStripeDouble } from './stripe-double.js';
import { useApp } from './test-app.js';

export const PROVIDERS = ['HELLOASSO', 'STRIPE'];
export const PRICE = 85_00;

const SEAT = `status pendingReason holdUntil balance { paidCents dueCents } ledger { kind amountCents method }
  payment { isProcessing owedCents refundingCents refundableCents refundAdvice }`;

/** One server for the file, whose payment providers are doubles on its clock. */
export function useProviders() {
  const doubles = {};
  const app = useApp(async () => {
    const clock = { now: () => app.now };
    doubles.HELLOASSO = await startHelloAssoDouble({ clock });
    doubles.STRIPE = await startStripeDouble({ clock });
    return {
      PUBLIC_URL: 'https://gn.example.org',
      HELLOASSO_URL: doubles.HELLOASSO.url,
      HELLOASSO_SANDBOX_URL: doubles.HELLOASSO.url,
      STRIPE_URL: doubles.STRIPE.url,
    };
  });

  /** Leaves the sweeps nothing to do for earlier events. */
  async function reset() {
    for (const double of Object.values(doubles)) {
      Object.assign(double, { fault: undefined, delivery: 'send', refundStatus: 'succeeded' });
      for (const list of [double.calls, double.notifications, double.held]) list.length = 0;
    }
    await app.sql('UPDATE checkouts SET check_at = NULL');
    await app.sql("UPDATE registrations SET hold_until = '2100-01-01' WHERE hold_until IS NOT NULL");
    await app.discardMails();
  }
  afterEach(reset);
  afterAll(() => Promise.all(Object.values(doubles).map((double) => double.stop())));

  /** Time passes, and the worker does its round. */
  async function wait(duration) {
    app.advance(duration);
    await app.sweep();
    await app.runJobs();
  }

  /** As the owner would, who then gives the provider the address to notify. */
  async function connect({ owner, eventId }, provider, account) {
    const mutation = provider === 'STRIPE' ? 'connectStripe' : 'connectHelloAsso';
    const selection = `notificationUrl(provider: ${provider})`;
    const answer = await owner.tryCall(mutation, { eventId, input: account.credentials }, selection);
    if (!answer.errors)
      account.notificationUrl = app.url + new URL(answer.data[mutation].notificationUrl).pathname;
    return answer;
  }

  async function buildSeat({ owner, eventId }, columns = {}) {
    const player = await app.user(columns);
    const { id } = await player.call('register', { eventId }, 'id');
    const tryStart = (amountCents?) =>
      player.tryCall('startCheckout', { registrationId: id, amountCents }, 'url');
    const read = () => owner.registration(id, SEAT);
    return {
      ...{ id, player, read, tryStart },
      start: async (amountCents?) =>
        (await player.call('startCheckout', { registrationId: id, amountCents }, 'url')).url,
      /** What the page does when the player comes back to it. */
      check: () => player.tryCall('checkPayments', { registrationId: id }),
      cancel: () => player.call('cancelRegistration', { id }),
      state: async () => {
        const { status, pendingReason, balance } = await read();
        return [pendingReason ?? status, balance.paidCents];
      },
      refund: async (amountCents, refundableCents?) =>
        owner.tryCall('refundPayment', {
          registrationId: id,
          amountCents,
          refundableCents: refundableCents ?? (await read()).payment.refundableCents,
        }),
      /** The subjects of their mails since any were last read. */
      mails: async () =>
        (await app.mails()).filter(({ to }) => to === player.email).map(({ subject }) => plain(subject)),
    };
  }

  /** An event at 85 € that collects through a new account. */
  async function buildShop(provider, { terms, account: fields, ...input } = {}) {
    const game = await buildEvent(app, { priceCents: PRICE, ...input });
    const { owner, eventId } = game;
    const double = doubles[provider];
    const account = double.addAccount({ refunds: 'allowed', ...fields });
    if (terms) await owner.call('setPaymentTerms', { eventId, input: terms });
    expect((await connect(game, provider, account)).errors).toBeUndefined();
    await app.discardMails();
    const seat = (columns?) => buildSeat(game, columns);
    return {
      ...{ ...game, double, account, seat },
      alerts: async () =>
        (await owner.event(eventId, 'paymentAlerts { kind }')).paymentAlerts.map(({ kind }) => kind),
      async paidSeat() {
        const held = await seat();
        const url = await held.start();
        await double.pay(url);
        await app.mails();
        return { ...held, url };
      },
    };
  }

  return { app, doubles, buildShop, connect, reset, wait };
}
