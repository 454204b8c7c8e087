import { createHmac, randomBytes } from 'node:crypto';
import {
  type Account,
  type Change,
  type Checkout,
  type Clock,
  type Notification,
  ProviderDouble,
  type Refund,
} from './provider-double.js';
import type { Call, Reply } from './provider-server.js';

const MINIMUM_CENTS = 50;
const SESSION_SECONDS = { min: 30 * 60, max: 24 * 3600 };
const INTENT_STATUSES = { paid: 'succeeded', waiting: 'processing', refused: 'requires_payment_method' };
const SESSION_EVENTS = {
  paid: 'completed',
  waiting: 'completed',
  cleared: 'async_payment_succeeded',
  refused: 'async_payment_failed',
  expired: 'expired',
};

interface StripeAccount extends Account {
  credentials: { secretKey: string; webhookSecret: string };
}

type Session = Checkout<StripeAccount>;

function refusal(status: number, message: string, type = 'invalid_request_error'): Reply {
  return [status, { error: { type, message } }];
}

function intentIdOf({ payment }: Session): string | null {
  return payment ? `pi_${payment.id}` : null;
}

function refundOf(session: Session, { id, cents, status }: Refund): object {
  return { id: `re_${id}`, object: 'refund', amount: cents, status, payment_intent: intentIdOf(session) };
}

function chargeOf(session: Session): object {
  const { id, isDisputed } = session.payment ?? {};
  return {
    id: `ch_${String(id)}`,
    object: 'charge',
    disputed: isDisputed,
    payment_intent: intentIdOf(session),
  };
}

export function stripeSignature(body: string, secret: string, at: Date): string {
  const seconds = Math.floor(at.getTime() / 1000);
  return `t=${seconds},v1=${createHmac('sha256', secret).update(`${seconds}.${body}`).digest('hex')}`;
}

class StripeDouble extends ProviderDouble<StripeAccount> {
  protected readonly title = 'Stripe (simulation)';
  private readonly outcomes = new Map<string, { request: string; reply: Promise<Reply> }>();

  /** A new account, with its keys. */
  addAccount(): StripeAccount {
    const random = (): string => randomBytes(16).toString('hex');
    const account = { credentials: { secretKey: `sk_test_${random()}`, webhookSecret: `whsec_${random()}` } };
    this.accounts.push(account);
    return account;
  }

  protected async answerApi(call: Call): Promise<Reply> {
    const secretKey = call.headers.authorization?.replace(/^Bearer /, '') ?? '';
    const account = this.accounts.find(({ credentials }) => credentials.secretKey === secretKey);
    if (!account) return refusal(401, `Invalid API Key provided: ${secretKey}`);
    const idempotencyKey = call.headers['idempotency-key'];
    if (call.method !== 'POST' || !idempotencyKey) return this.route(account, call);

    const key = `${secretKey} ${String(idempotencyKey)}`;
    const request = `${call.path} ${call.body}`;
    const outcome = this.outcomes.get(key) ?? { request, reply: this.route(account, call) };
    if (outcome.request !== request)
      return refusal(400, 'Key used with other parameters', 'idempotency_error');
    this.outcomes.set(key, outcome);
    const reply = await outcome.reply;
    if (reply[0] === 400) this.outcomes.delete(key);
    return reply;
  }

  private async route(account: StripeAccount, { method, path, query, body }: Call): Promise<Reply> {
    const form = method === 'POST' ? new URLSearchParams(body) : query;
    const own = this.checkouts.filter((session) => session.account === account);
    if (path === '/v1/refunds') {
      const session = own.find((each) => each.payment && intentIdOf(each) === form.get('payment_intent'));
      return session ? this.answerRefunds(session, method, form) : refusal(400, 'No such payment_intent');
    }
    if (path === '/v1/checkout/sessions' && method === 'POST') return this.answerCreation(account, form);

    const [, id, expire] = /^\/v1\/checkout\/sessions\/(\w+)(\/expire)?$/.exec(path) ?? [];
    const session = own.find((each) => each.id === id);
    if (!session) return refusal(404, 'No such checkout.session');
    if (expire) {
      if (!this.isPayable(session.url)) return refusal(400, 'Only an open session can be expired');
      session.expiresAt = this.clock.now();
      await this.notify(session, 'expired');
    }
    const expanded = [...form].filter(([name]) => name.startsWith('expand[')).map(([, value]) => value);
    return [200, this.sessionOf(session, expanded)];
  }

  private answerCreation(account: StripeAccount, form: URLSearchParams): Reply {
    const price = (name: string): string | null => form.get(`line_items[0][price_data]${name}`);
    const cents = Number(price('[unit_amount]')) * Number(form.get('line_items[0][quantity]'));
    const label = price('[product_data][name]');
    const [returnUrl, backUrl] = [form.get('success_url'), form.get('cancel_url')];
    const now = Math.floor(this.clock.now().getTime() / 1000);
    const expiry = Number(form.get('expires_at') ?? now + SESSION_SECONDS.max);
    if (form.get('mode') !== 'payment' || !price('[currency]') || !label || !returnUrl || !backUrl)
      return refusal(400, 'Missing required param');
    if (form.has('payment_method_types[0]')) return refusal(400, 'Received unknown parameter');
    if (!Number.isInteger(cents) || cents < MINIMUM_CENTS) return refusal(400, 'Amount too small');
    if (!(expiry >= now + SESSION_SECONDS.min && expiry <= now + SESSION_SECONDS.max))
      return refusal(400, 'expires_at must be 30 minutes to 24 hours away');
    const session = this.open({
      id: `cs_test_${this.nextId()}`,
      account,
      cents,
      label,
      metadata: { reference: form.get('client_reference_id') ?? '' },
      returnUrl,
      backUrl,
      expiresAt: new Date(expiry * 1000),
    });
    return [200, this.sessionOf(session)];
  }

  private async answerRefunds(session: Session, method: string, form: URLSearchParams): Promise<Reply> {
    const { refunds, isDisputed } = this.payment(session.url);
    if (method === 'GET') {
      const data = refunds.map((refund) => refundOf(session, refund)).reverse();
      return [200, { object: 'list', url: '/v1/refunds', has_more: false, data }];
    }
    const left = this.refundableCents(session.url);
    const cents = Number(form.get('amount') ?? left);
    if (isDisputed) return refusal(400, 'This charge is disputed');
    if (!(cents > 0 && cents <= left)) return refusal(400, 'Refund is greater than the unrefunded amount');
    return [200, refundOf(session, await this.refund(session.url, cents, this.refundStatus))];
  }

  private sessionOf(session: Session, expanded: string[] = []): object {
    const { id, url, payment, metadata } = session;
    const isOpen = this.isPayable(url);
    const intent = payment && {
      id: intentIdOf(session),
      object: 'payment_intent',
      status: INTENT_STATUSES[payment.state],
      latest_charge: expanded.includes('payment_intent.latest_charge')
        ? chargeOf(session)
        : `ch_${payment.id}`,
    };
    const isExpanded = expanded.some((path) => path.startsWith('payment_intent'));
    return {
      id,
      object: 'checkout.session',
      url: isOpen ? url : null,
      status: isOpen ? 'open' : payment ? 'complete' : 'expired',
      payment_status: payment?.state === 'paid' ? 'paid' : 'unpaid',
      amount_total: payment?.cents ?? session.cents,
      currency: payment?.currency ?? 'eur',
      client_reference_id: metadata.reference,
      metadata,
      payment_intent: intent && isExpanded ? intent : intentIdOf(session),
    };
  }

  protected returnUrlOf({ id, returnUrl }: Session): string {
    return returnUrl.replace('{CHECKOUT_SESSION_ID}', id);
  }

  protected eventsOf(session: Session, change: Change, refund?: Refund): object[] {
    const event = (type: string, object: object): object => ({
      id: `evt_${this.nextId()}`,
      object: 'event',
      type,
      data: { object },
    });
    if (change === 'dispute') {
      const dispute = { id: `dp_${this.nextId()}`, object: 'dispute', payment_intent: intentIdOf(session) };
      return [event('charge.dispute.created', dispute)];
    }
    if (change !== 'refund')
      return [event(`checkout.session.${SESSION_EVENTS[change]}`, this.sessionOf(session))];
    if (!refund) return [];
    const types = { pending: 'refund.created', succeeded: 'refund.updated', failed: 'refund.failed' };
    const charged = refund.status === 'succeeded' ? [event('charge.refunded', chargeOf(session))] : [];
    return [event(types[refund.status], refundOf(session, refund)), ...charged];
  }

  protected headersOf({ account, body }: Notification<StripeAccount>): Record<string, string> {
    return { 'stripe-signature': stripeSignature(body, account.credentials.webhookSecret, this.clock.now()) };
  }
}

/** Stripe's Checkout and Refunds API, and its payment page. Give its `url` as STRIPE_URL. */
export function startStripeDouble({ clock }: { clock?: Clock } = {}): Promise<StripeDouble> {
  return new StripeDouble(clock).start();
}
