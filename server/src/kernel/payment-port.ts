// What the product asks of a payment provider. `adapters/payments` implements it. Amounts are in cents.

export interface PaymentAddresses {
  helloAsso: string;
  helloAssoSandbox: string;
  stripe: string;
}

export interface HelloAssoCredentials {
  provider: 'HELLOASSO';
  organizationSlug: string;
  clientId: string;
  clientSecret: string;
  isTest: boolean;
}

export interface StripeCredentials {
  provider: 'STRIPE';
  secretKey: string;
  webhookSecret: string | null;
}

export type PaymentCredentials = HelloAssoCredentials | StripeCredentials;
export type PaymentProvider = PaymentCredentials['provider'];

export interface CheckoutRequest {
  /** Ours. The provider gives it back. */
  reference: string;
  cents: number;
  label: string;
  containsDonation: boolean;
  payer: { firstName: string; lastName: string; email: string } | null;
  returnUrl: string;
  backUrl: string;
  errorUrl: string;
}

export interface ProviderPayment {
  id: string;
  cents: number;
  /** ISO 4217, in capitals. */
  currency: string;
  refundedCents: number;
  refundingCents: number;
  isDisputed: boolean;
}

export interface CheckoutState {
  reference: string | null;
  /** OPEN: it could still be paid. PROCESSING: a bank has yet to answer. CLOSED: no more money will come. */
  status: 'OPEN' | 'PROCESSING' | 'CLOSED';
  /** Money that was received, even if it has since been refunded. */
  payments: ProviderPayment[];
}

/** Which checkout a notification is about. It proves nothing. */
export interface PaymentHint {
  reference?: string;
  checkoutId?: string;
  paymentId?: string;
}

export type PaymentFailure =
  'UNAVAILABLE' | 'BUSY' | 'BAD_KEY' | 'NOT_ALLOWED' | 'NOT_VERIFIED' | 'NOT_FOUND' | 'REFUSED';

/** Holds none of the provider's words, which may quote the key. */
export class PaymentFailed extends Error {
  constructor(readonly reason: PaymentFailure) {
    super(reason);
  }

  /** Trying again may work, and the request may have been carried out. */
  get isPassing(): boolean {
    return this.reason === 'UNAVAILABLE' || this.reason === 'BUSY';
  }
}

/** One account at one provider. Call it outside a transaction. Each method throws `PaymentFailed`. */
export interface PaymentGateway {
  open(request: CheckoutRequest): Promise<{ id: string; url: string }>;
  /** `close` first stops an unpaid checkout from being paid, where the provider can. */
  read(checkoutId: string, close: boolean): Promise<CheckoutState>;
  /** The same `key` refunds once, where the provider can tell. */
  refund(payment: ProviderPayment, cents: number, key: string): Promise<void>;
}

export interface PaymentNotification {
  body: Buffer;
  signature: string | undefined;
}

export interface PaymentTool {
  gateway(credentials: PaymentCredentials): PaymentGateway;
  /** Null when it is malformed or, for a provider that signs, signed with none of `secrets`. */
  readNotification(
    provider: PaymentProvider,
    notification: PaymentNotification,
    secrets: string[],
  ): Promise<PaymentHint | null>;
}
