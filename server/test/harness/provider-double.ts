import { type Call, ProviderServer, type Reply } from './provider-server.js';

export interface Clock {
  now(): Date;
}

export interface Account {
  /** What its owner pastes in the provider's site. Without it nothing is notified. */
  notificationUrl?: string;
}

export interface Refund {
  id: number;
  cents: number;
  status: 'pending' | 'succeeded' | 'failed';
}

export interface Payment {
  id: number;
  cents: number;
  currency: string;
  tipCents: number;
  /** 'waiting' is a direct debit that the bank has yet to answer. */
  state: 'paid' | 'waiting' | 'refused';
  refunds: Refund[];
  isDisputed: boolean;
}

export interface Checkout<Owner extends Account = Account> {
  id: string;
  url: string;
  account: Owner;
  cents: number;
  label: string;
  metadata: Record<string, string>;
  returnUrl: string;
  backUrl: string;
  expiresAt: Date;
  payment?: Payment;
}

export type Change = 'paid' | 'waiting' | 'cleared' | 'refused' | 'refund' | 'dispute' | 'expired';

export interface Notification<Owner extends Account = Account> {
  account: Owner;
  body: string;
}

function hostedPage(title: string, content: string): string {
  return `<!doctype html><html lang="fr"><meta charset="utf-8"><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title>
<style>button { min-height: 44px; margin: 8px }</style><main><h1>${title}</h1>${content}</main></html>`;
}

export function refundedCents({ refunds }: Payment, ...statuses: Refund['status'][]): number {
  return refunds.reduce((sum, { status, cents }) => sum + (statuses.includes(status) ? cents : 0), 0);
}

/** What providers have in common: the money, a hosted page and notifications. A checkout goes by its URL. */
export abstract class ProviderDouble<Owner extends Account> extends ProviderServer {
  readonly accounts: Owner[] = [];
  readonly checkouts: Checkout<Owner>[] = [];
  /** Every notification, whatever became of it. `deliver` replays one. */
  readonly notifications: Notification<Owner>[] = [];
  readonly held: Notification<Owner>[] = [];
  delivery: 'send' | 'hold' | 'drop' = 'send';
  /** How a refund asked through the API starts. */
  refundStatus: Refund['status'] = 'succeeded';
  private lastId = 1000;

  constructor(protected readonly clock: Clock = { now: () => new Date() }) {
    super();
  }

  protected abstract readonly title: string;
  protected abstract returnUrlOf(checkout: Checkout<Owner>): string;
  protected abstract eventsOf(checkout: Checkout<Owner>, change: Change, refund?: Refund): object[];
  protected abstract headersOf(notification: Notification<Owner>): Record<string, string>;

  protected nextId(): number {
    return ++this.lastId;
  }

  protected open(fields: Omit<Checkout<Owner>, 'url'>): Checkout<Owner> {
    const checkout = { ...fields, url: `${this.url}/pay/${fields.id}` };
    this.checkouts.push(checkout);
    return checkout;
  }

  checkout(url: string): Checkout<Owner> {
    const checkout = this.checkouts.find((each) => each.url === url);
    if (!checkout) throw new Error(`No checkout at ${url}`);
    return checkout;
  }

  payment(url: string): Payment {
    const { payment } = this.checkout(url);
    if (!payment) throw new Error(`Nothing was paid at ${url}`);
    return payment;
  }

  isPayable(url: string): boolean {
    const { payment, expiresAt } = this.checkout(url);
    return !payment && this.clock.now() < expiresAt;
  }

  /** As the payer would. `isLate` is a bank that confirms after the page has expired. */
  async pay(url: string, { isLate, ...fields }: Partial<Payment> & { isLate?: boolean } = {}): Promise<void> {
    if (!isLate && !this.isPayable(url)) throw new Error(`${url} can no longer be paid`);
    const checkout = this.checkout(url);
    const usual = { cents: checkout.cents, currency: 'eur', tipCents: 0, refunds: [], isDisputed: false };
    checkout.payment = { id: this.nextId(), state: 'paid', ...usual, ...fields };
    await this.notify(checkout, checkout.payment.state);
  }

  /** The bank's answer to a direct debit. */
  async settle(url: string, state: 'paid' | 'refused'): Promise<void> {
    this.payment(url).state = state;
    await this.notify(this.checkout(url), state === 'paid' ? 'cleared' : 'refused');
  }

  refundableCents(url: string): number {
    const { payment } = this.checkout(url);
    return payment?.state === 'paid' ? payment.cents - refundedCents(payment, 'pending', 'succeeded') : 0;
  }

  /** As the organiser would, on the provider's site. */
  async refund(
    url: string,
    cents = this.refundableCents(url),
    status: Refund['status'] = 'succeeded',
  ): Promise<Refund> {
    if (cents <= 0 || cents > this.refundableCents(url)) throw new Error(`Cannot refund ${cents} at ${url}`);
    const refund = { id: this.nextId(), cents, status };
    this.payment(url).refunds.push(refund);
    await this.notify(this.checkout(url), 'refund', refund);
    return refund;
  }

  /** Ends the latest refund, or fails it after it had succeeded. */
  async settleRefund(url: string, status: Refund['status']): Promise<void> {
    const refund = this.payment(url).refunds.at(-1);
    if (!refund) throw new Error(`Nothing was refunded at ${url}`);
    refund.status = status;
    await this.notify(this.checkout(url), 'refund', refund);
  }

  async dispute(url: string): Promise<void> {
    this.payment(url).isDisputed = true;
    await this.notify(this.checkout(url), 'dispute');
  }

  /** Received less refunded, without tips, by one account or by all. */
  netCents(account?: Owner): number {
    return this.checkouts
      .filter((checkout) => !account || checkout.account === account)
      .flatMap(({ payment }) => (payment?.state === 'paid' ? [payment] : []))
      .reduce((sum, payment) => sum + payment.cents - refundedCents(payment, 'succeeded'), 0);
  }

  /** Returns the status of the answer. */
  async deliver(notification: Notification<Owner>): Promise<number | undefined> {
    const { notificationUrl } = notification.account;
    if (!notificationUrl) return undefined;
    const headers = { 'content-type': 'application/json', ...this.headersOf(notification) };
    const response = await fetch(notificationUrl, { method: 'POST', headers, body: notification.body });
    await response.arrayBuffer();
    return response.status;
  }

  async releaseHeld(): Promise<void> {
    for (const notification of this.held.splice(0)) await this.deliver(notification);
  }

  protected async notify(checkout: Checkout<Owner>, change: Change, refund?: Refund): Promise<void> {
    for (const event of this.eventsOf(checkout, change, refund)) {
      const notification = { account: checkout.account, body: JSON.stringify(event) };
      this.notifications.push(notification);
      if (this.delivery === 'hold') this.held.push(notification);
      if (this.delivery === 'send') await this.deliver(notification);
    }
  }

  protected async answerPayer({ method, path, body }: Call): Promise<Reply> {
    const checkout = this.checkouts.find(({ url }) => url === this.url + path);
    if (!checkout || !this.isPayable(checkout.url))
      return [410, hostedPage(this.title, '<p>Cette page a expiré.</p>')];
    if (method === 'GET') {
      const amount = (checkout.cents / 100).toLocaleString('fr-FR', { style: 'currency', currency: 'EUR' });
      const label = checkout.label.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      const form = `<form method="post"><button name="pay">Payer</button><button>Abandonner</button></form>`;
      return [200, hostedPage(this.title, `<p>${label}</p><p>${amount}</p>${form}`)];
    }
    if (!new URLSearchParams(body).has('pay')) return [303, '', { location: checkout.backUrl }];
    await this.pay(checkout.url);
    return [303, '', { location: this.returnUrlOf(checkout) }];
  }
}
