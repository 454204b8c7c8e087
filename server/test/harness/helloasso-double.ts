import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { HelloAssoTokens } from './helloasso-tokens.js';
import {
  type Account,
  type Change,
  type Checkout,
  type Clock,
  type Payment,
  ProviderDouble,
  refundedCents,
} from './provider-double.js';
import type { Call, Reply } from './provider-server.js';

const PAGE_MS = 15 * 60_000;
const BANNED_NAMES = /^(first_?name|last_?name|unknown|anonyme|user|admin|name|nom|prénom|test)$/i;
const REFUND_STATUSES = { pending: 'Pending', succeeded: 'Processed', failed: 'Error' };
const PAYMENT_STATES = { paid: 'Authorized', waiting: 'WaitingBankValidation', refused: 'Refused' };

interface HelloAssoAccount extends Account {
  credentials: { organizationSlug: string; clientId: string; clientSecret: string };
  tokens: HelloAssoTokens;
  isVerified: boolean;
  /** An association's key lacks the privilege by default. */
  refunds: 'forbidden' | 'mfa' | 'allowed';
}

type Intent = Checkout<HelloAssoAccount>;

const payerName = z
  .string()
  .max(255)
  .regex(/^[\p{Script=Latin}' -]+$/u)
  .refine((name) => /[aeiouy]/i.test(name.normalize('NFD')) && !/(.)\1\1/i.test(name))
  .refine((name) => !BANNED_NAMES.test(name));

const intentSchema = z
  .object({
    totalAmount: z.int().positive(),
    initialAmount: z.int().positive(),
    itemName: z.string().min(1).max(250),
    backUrl: z.url(),
    errorUrl: z.url(),
    returnUrl: z.url(),
    containsDonation: z.boolean(),
    payer: z
      .object({ firstName: payerName, lastName: payerName, email: z.email() })
      .refine(({ firstName, lastName }) => firstName !== lastName)
      .optional(),
    metadata: z.record(z.string(), z.string()).default({}),
  })
  .refine(({ totalAmount, initialAmount }) => totalAmount === initialAmount);

function refusal(status: number, code: string): Reply {
  return [status, { errors: [{ code, message: code }] }];
}

function stateOf(payment: Payment): string {
  if (payment.isDisputed) return 'Contested';
  // Whether a partial refund changes it is not documented.
  if (refundedCents(payment, 'pending') === payment.cents) return 'Refunding';
  return refundedCents(payment, 'succeeded') === payment.cents ? 'Refunded' : PAYMENT_STATES[payment.state];
}

class HelloAssoDouble extends ProviderDouble<HelloAssoAccount> {
  protected readonly title = 'HelloAsso (simulation)';
  /** The real one sends payers back to HTTPS addresses only. */
  allowsLoopback = false;
  /** Its documentation does not say. */
  amountIncludesTip = true;

  /** A new association, with its key. */
  addAccount(fields: Partial<HelloAssoAccount> = {}): HelloAssoAccount {
    const organizationSlug = `les-veilleurs-${this.nextId()}`;
    const account: HelloAssoAccount = {
      credentials: { organizationSlug, clientId: randomUUID(), clientSecret: randomUUID() },
      tokens: new HelloAssoTokens(),
      isVerified: true,
      refunds: 'forbidden',
      ...fields,
    };
    this.accounts.push(account);
    return account;
  }

  protected answerApi({ method, path, query, headers, body }: Call): Reply | Promise<Reply> {
    const now = this.clock.now().getTime() / 1000;
    if (method === 'POST' && path === '/oauth2/token') {
      if (!headers['content-type']?.startsWith('application/x-www-form-urlencoded')) return [415];
      const form = new URLSearchParams(body);
      const owner = this.accounts.find(({ credentials }) => credentials.clientId === form.get('client_id'));
      return owner?.tokens.answer(form, owner.credentials.clientSecret, now) ?? [401];
    }
    const token = headers.authorization?.replace(/^Bearer /, '') ?? '';
    const account = this.accounts.find(({ tokens }) => tokens.accepts(token, now));
    if (!account) return [401];
    const own = this.checkouts.filter((intent) => intent.account === account);

    const [, paymentId] = /^\/v5\/payments\/(\d+)\/refund$/.exec(path) ?? [];
    if (paymentId && method === 'POST') {
      const intent = own.find(({ payment }) => payment?.id === Number(paymentId));
      return intent ? this.answerRefund(intent, query) : [404];
    }
    const [, slug, id] = /^\/v5\/organizations\/([^/]+)\/checkout-intents(?:\/(\d+))?$/.exec(path) ?? [];
    if (!slug) return [404, '<html><body>Not found</body></html>'];
    if (slug !== account.credentials.organizationSlug) return [403];
    if (method === 'POST' && !id) return this.answerIntent(account, body);
    const intent = own.find((each) => each.id === id);
    if (!intent) return [404];
    const order = this.orderOf(intent);
    return [200, { id: Number(intent.id), redirectUrl: intent.url, metadata: intent.metadata, order }];
  }

  private answerIntent(account: HelloAssoAccount, body: string): Reply {
    const { data } = intentSchema.safeParse(JSON.parse(body));
    if (!data) return refusal(400, 'ArgumentInvalid');
    const { totalAmount: cents, itemName: label, metadata, returnUrl, backUrl, errorUrl } = data;
    const allowed = this.allowsLoopback ? /^(https:|http:\/\/(127\.0\.0\.1|localhost)[:/])/ : /^https:/;
    if (![returnUrl, backUrl, errorUrl].every((url) => allowed.test(url)))
      return refusal(400, 'ArgumentInvalid');
    if (!account.isVerified) return [409];
    const id = this.nextId();
    const expiresAt = new Date(this.clock.now().getTime() + PAGE_MS);
    const { url } = this.open({
      id: String(id),
      account,
      cents,
      label,
      metadata,
      returnUrl,
      backUrl,
      expiresAt,
    });
    return [200, { id, redirectUrl: url }];
  }

  private async answerRefund({ url, account, payment }: Intent, query: URLSearchParams): Promise<Reply> {
    if (account.refunds === 'forbidden') return [403];
    if (account.refunds === 'mfa') return refusal(409, 'AuthorizationErrors.MFA.AccessTokenRequired');
    const amount = Number(query.get('amount') ?? payment?.cents);
    if (!(amount > 0 && amount <= this.refundableCents(url))) return refusal(400, 'ArgumentInvalid');
    const { id, status } = await this.refund(url, amount, this.refundStatus);
    return [200, { id, amount, state: REFUND_STATUSES[status], paymentId: payment?.id }];
  }

  private paymentOf(payment: Payment): object {
    const { id, cents, tipCents, refunds } = payment;
    return {
      id,
      amount: cents + (this.amountIncludesTip ? tipCents : 0),
      ...(tipCents > 0 && { amountTip: tipCents }),
      date: this.clock.now().toISOString().replace('Z', '0000+00:00'),
      state: stateOf(payment),
      paymentMeans: payment.state === 'paid' ? 'Card' : 'Sepa',
      installmentNumber: 1,
      items: [{ id, shareAmount: cents, shareItemAmount: cents }],
      refundOperations: refunds.map((refund) => ({
        id: refund.id,
        amount: refund.cents,
        amountTip: 0,
        status: REFUND_STATUSES[refund.status],
      })),
    };
  }

  private orderOf({ id, label, account, payment }: Intent): object | undefined {
    if (!payment) return undefined;
    const payments = [{ id: payment.id, shareAmount: payment.cents }];
    return {
      id: payment.id,
      checkoutIntentId: Number(id),
      formType: 'Checkout',
      formSlug: 'default',
      organizationSlug: account.credentials.organizationSlug,
      amount: { total: payment.cents, vat: 0, discount: 0 },
      items: [
        { id: payment.id, name: label, amount: payment.cents, type: 'Payment', state: 'Processed', payments },
      ],
      payments: [this.paymentOf(payment)],
    };
  }

  protected returnUrlOf({ id, returnUrl, payment }: Intent): string {
    const separator = returnUrl.includes('?') ? '&' : '?';
    return `${returnUrl}${separator}checkoutIntentId=${id}&code=succeeded&orderId=${String(payment?.id)}`;
  }

  protected eventsOf(intent: Intent, change: Change): object[] {
    const { payment, metadata } = intent;
    if (!payment) return [];
    const data = { ...this.paymentOf(payment), order: { id: payment.id, formType: 'Checkout' } };
    // Only the first ones are known to carry the metadata.
    if (change !== 'paid' && change !== 'waiting') return [{ eventType: 'Payment', data }];
    return [
      { eventType: 'Order', data: this.orderOf(intent), metadata },
      { eventType: 'Payment', data, metadata },
    ];
  }

  protected headersOf(): Record<string, string> {
    return {};
  }
}

/** HelloAsso's API v5 and its payment page. Give its `url` as HELLOASSO_URL and HELLOASSO_SANDBOX_URL. */
export function startHelloAssoDouble({
  clock,
  allowsLoopback = false,
}: { clock?: Clock; allowsLoopback?: boolean } = {}): Promise<HelloAssoDouble> {
  return Object.assign(new HelloAssoDouble(clock), { allowsLoopback }).start();
}
