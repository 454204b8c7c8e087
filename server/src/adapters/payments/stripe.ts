import type Stripe from 'stripe';
import { z } from 'zod';
import type { Clock } from '../../kernel/clock.js';
import { propertyOf } from '../../kernel/errors.js';
import {
  type CheckoutRequest,
  type CheckoutState,
  PaymentFailed,
  type PaymentGateway,
  type PaymentHint,
  type PaymentNotification,
  type StripeCredentials,
} from '../../kernel/payment-port.js';
import { failureOfStatus, TIMEOUT_MS } from './failures.js';

/** Stripe's minimum is 30 minutes, by its own clock. */
const SESSION_SECONDS = 45 * 60;

/** Loaded on first use: most sites never need it, and it would slow each start. */
async function loadSdk(): Promise<typeof Stripe> {
  return (await import('stripe')).default;
}

function sessionOf(request: CheckoutRequest, now: Date): Stripe.Checkout.SessionCreateParams {
  const { reference, cents, label, payer } = request;
  return {
    mode: 'payment',
    locale: 'fr',
    line_items: [
      { quantity: 1, price_data: { currency: 'eur', unit_amount: cents, product_data: { name: label } } },
    ],
    client_reference_id: reference,
    metadata: { reference },
    payment_intent_data: { metadata: { reference }, description: label },
    ...(payer && { customer_email: payer.email }),
    success_url: request.returnUrl,
    cancel_url: request.backUrl,
    expires_at: Math.floor(now.getTime() / 1000) + SESSION_SECONDS,
  };
}

async function readSession(stripe: Stripe, id: string, close: boolean): Promise<CheckoutState> {
  const retrieve = (): Promise<Stripe.Checkout.Session> =>
    stripe.checkout.sessions.retrieve(id, { expand: ['payment_intent.latest_charge'] });
  let session = await retrieve();
  if (close && session.status === 'open')
    session = await stripe.checkout.sessions.expire(id).catch((error: unknown) => {
      // It was paid in between.
      if (propertyOf(error, 'statusCode') === '400') return retrieve();
      throw error;
    });

  const reference = session.client_reference_id;
  const intent = typeof session.payment_intent === 'string' ? null : session.payment_intent;
  if (session.payment_status !== 'paid') {
    const hasFailed = intent?.status === 'requires_payment_method' || intent?.status === 'canceled';
    const isProcessing = session.status === 'complete' && !hasFailed;
    return {
      reference,
      status: session.status === 'open' ? 'OPEN' : isProcessing ? 'PROCESSING' : 'CLOSED',
      payments: [],
    };
  }
  if (!intent || session.amount_total === null) throw new PaymentFailed('UNAVAILABLE');

  const refunds = await stripe.refunds
    .list({ payment_intent: intent.id, limit: 100 })
    .autoPagingToArray({ limit: 1000 });
  const total = (...statuses: string[]): number =>
    refunds.reduce((sum, { status, amount }) => sum + (statuses.includes(status ?? '') ? amount : 0), 0);
  const payment = {
    id: intent.id,
    cents: session.amount_total,
    currency: (session.currency ?? '').toUpperCase(),
    refundedCents: total('succeeded'),
    refundingCents: total('pending', 'requires_action'),
    isDisputed: typeof intent.latest_charge !== 'string' && intent.latest_charge?.disputed === true,
  };
  return { reference, status: 'CLOSED', payments: [payment] };
}

export function stripeGateway(
  origin: string,
  { secretKey }: StripeCredentials,
  clock: Clock,
): PaymentGateway {
  const { hostname, port, protocol } = new URL(origin);
  const isHttps = protocol === 'https:';

  async function call<Result>(work: (stripe: Stripe) => Promise<Result>): Promise<Result> {
    const Sdk = await loadSdk();
    const stripe = new Sdk(secretKey, {
      host: hostname,
      port: port || (isHttps ? 443 : 80),
      protocol: isHttps ? 'https' : 'http',
      timeout: TIMEOUT_MS,
      // A player is waiting, or a job will come back to it.
      maxNetworkRetries: 0,
      telemetry: false,
    });
    return work(stripe).catch((error: unknown) => {
      throw error instanceof Sdk.errors.StripeError
        ? new PaymentFailed(failureOfStatus(error.statusCode))
        : error;
    });
  }

  return {
    open: (request) =>
      call(async (stripe) => {
        const { id, url } = await stripe.checkout.sessions.create(sessionOf(request, clock.now()), {
          // Its parameters differ once the payer is left out.
          idempotencyKey: request.payer ? request.reference : `${request.reference}:anonymous`,
        });
        if (!url) throw new PaymentFailed('UNAVAILABLE');
        return { id, url };
      }),
    read: (id, close) => call((stripe) => readSession(stripe, id, close)),
    async refund({ id }, amount, idempotencyKey) {
      await call((stripe) => stripe.refunds.create({ payment_intent: id, amount }, { idempotencyKey }));
    },
  };
}

const optionalId = z
  .string()
  .regex(/^[\w.]+$/)
  .optional()
  .catch(undefined);

const eventSchema = z.object({
  data: z.object({ object: z.object({ id: optionalId, object: optionalId, payment_intent: optionalId }) }),
});

export async function readStripeNotification(
  { body, signature = '' }: PaymentNotification,
  secrets: string[],
  now: Date,
): Promise<PaymentHint | null> {
  const { webhooks } = await loadSdk();
  for (const secret of secrets) {
    try {
      const event = webhooks.constructEvent(body, signature, secret, undefined, undefined, now.getTime());
      const { id, object, payment_intent: paymentId } = eventSchema.parse(event).data.object;
      return object === 'checkout.session' ? { checkoutId: id } : { paymentId };
    } catch {
      // Another secret may fit.
    }
  }
  return null;
}
