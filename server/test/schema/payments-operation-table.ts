import { startHelloAssoDouble } from '../harness/helloasso-double.js';
import { buildAlert } from '../harness/payment-rows.js';
import { startStripeDouble } from '../harness/stripe-double.js';
import { byName } from './rows.js';
import { FULL_RIGHTS, OWNERS, SELF } from './world.js';

const TREASURERS = ['moneyOrganizer', ...FULL_RIGHTS];
const SELF_OR_TREASURERS = [...SELF, ...TREASURERS];
const SESSION_ONLY = { isSessionOnly: true };

/** Both doubles, with the settings that lead to them and the keys to an account at each. */
export async function startProviders(app) {
  const clock = { now: () => app.now };
  const helloAsso = await startHelloAssoDouble({ clock, allowsLoopback: true });
  const stripe = await startStripeDouble({ clock });
  return {
    helloAsso,
    environment: {
      HELLOASSO_URL: helloAsso.url,
      HELLOASSO_SANDBOX_URL: helloAsso.url,
      STRIPE_URL: stripe.url,
    },
    keys: { helloAsso: helloAsso.addAccount().credentials, stripe: stripe.addAccount().credentials },
    stop: () => Promise.all([helloAsso.stop(), stripe.stop()]),
  };
}

const theEvent = ({ eventId }) => ({ eventId });
const theRegistration = ({ registrationId }) => ({ registrationId });

async function connected(_app, owner, world) {
  await owner.call('connectStripe', { ...theEvent(world), input: world.keys.stripe });
  return world;
}

export async function alerted(app, owner, world) {
  await app.sql('DELETE FROM rate_limits');
  await connected(app, owner, world);
  return { ...world, alertId: await buildAlert(app, world.eventId, world.registrationId) };
}

/** The player has chosen nothing yet, and has had no reminder. */
async function undecided(app, owner, world) {
  await app.sql(
    'UPDATE registrations SET is_member = FALSE, is_membership_checked = FALSE, donation_cents = 0 WHERE id = $1',
    [world.registrationId],
  );
  await app.sql('DELETE FROM payment_reminders');
  const input = { membershipCents: 5_00, acceptsDonations: true };
  await owner.call('setPaymentTerms', { ...theEvent(world), input, chargeRegistered: true });
  return world;
}

async function paid(_app, owner, world) {
  const input = { kind: 'PAYMENT', amountCents: 1, method: 'CASH' };
  const { payment } = await owner.call(
    'addLedgerLine',
    { ...theRegistration(world), input },
    'payment { refundableCents }',
  );
  return { ...world, ...payment };
}

/** They share one world, as the casting's rows do. */
export const PAYMENTS_OPERATIONS = byName(
  {
    setPaymentTerms: [TREASURERS, ({ eventId }) => ({ eventId, input: {} })],
    setPayee: [OWNERS, ({ eventId }) => ({ eventId, input: { name: 'Les Veilleurs' } }), SESSION_ONLY],
    connectHelloAsso: [OWNERS, ({ eventId, keys }) => ({ eventId, input: keys.helloAsso }), SESSION_ONLY],
    connectStripe: [OWNERS, ({ eventId, keys }) => ({ eventId, input: keys.stripe }), SESSION_ONLY],
    disconnectPaymentAccount: [OWNERS, theEvent, { ...SESSION_ONLY, staged: connected }],

    startCheckout: [SELF, theRegistration, { staged: connected }],
    checkPayments: [SELF_OR_TREASURERS, theRegistration],
    payOffline: [SELF, theRegistration],
    setMembership: [
      SELF_OR_TREASURERS,
      ({ registrationId }) => ({ registrationId, isMember: true }),
      { staged: undecided },
    ],
    setDonation: [
      SELF_OR_TREASURERS,
      ({ registrationId }) => ({ registrationId, amountCents: 2_00 }),
      { staged: undecided },
    ],

    refundPayment: [
      TREASURERS,
      ({ registrationId, refundableCents = 0 }) => ({ registrationId, amountCents: 1, refundableCents }),
      { staged: paid },
    ],
    refundAllOwed: [TREASURERS, theEvent],
    remindToPay: [TREASURERS, theEvent, { staged: undecided }],
    dismissPaymentAlert: [TREASURERS, ({ alertId: id }) => ({ id }), { staged: alerted }],
    accountingFile: [TREASURERS, ({ eventId }) => ({ eventId, format: 'CSV' })],
  },
  { sharedWorld: 'payments' },
);
