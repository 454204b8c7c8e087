import { Any, Column, Entity, PrimaryColumn } from 'typeorm';
import { listLoader } from '../../../kernel/loaders.js';
import type { PaymentProvider } from '../../../kernel/payment-port.js';

/** How long a provider's page can be counted on, which is HelloAsso's limit. */
export const PAGE_MINUTES = 15;

/** A page opened at the provider. Its id is the reference that the provider gives back. */
@Entity('checkouts')
export class Checkout {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') registrationId!: string;
  @Column('uuid') accountId!: string;
  @Column('text') provider!: PaymentProvider;
  @Column('text') externalId!: string;
  /** Only while it is open. */
  @Column('text', { nullable: true }) url!: string | null;
  @Column('integer') amountCents!: number;
  /** OPEN and PROCESSING keep a held seat. An abandoned one may still turn out paid. */
  @Column('text') status!: 'OPEN' | 'PROCESSING' | 'PAID' | 'ABANDONED';
  @Column('timestamptz') createdAt!: Date;
  /** A read that starts after this closes it, where the provider can. */
  @Column('timestamptz') deadline!: Date;
  /** When to read it next. Null once there is nothing more to learn unprompted. */
  @Column('timestamptz', { nullable: true }) checkAt!: Date | null;
  /** A notification has queued a read, so more of them add nothing. */
  @Column('boolean') isQueued!: boolean;
  /** Reads are numbered as they start, so that a slow one cannot undo a later one. */
  @Column('integer') readsStarted!: number;
  @Column('integer') readApplied!: number;
}

/** Money that a provider received, as it last reported it. */
@Entity('online_payments')
export class OnlinePayment {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') registrationId!: string;
  @Column('uuid') checkoutId!: string;
  @Column('uuid') accountId!: string;
  @Column('text') externalId!: string;
  @Column('integer') amountCents!: number;
  @Column('integer') refundedCents!: number;
  @Column('integer') refundingCents!: number;
  /** The total that the treasurer wants refunded. Only what is missing from it is ever sent. */
  @Column('integer') askedCents!: number;
  @Column('text', { nullable: true }) refundState!: 'TO_SEND' | 'SENT' | 'BY_HAND' | null;
  /** Until then, a request may be under way or not show yet: it is neither sent again nor taken for failed. */
  @Column('timestamptz', { nullable: true }) sendingUntil!: Date | null;
  @Column('timestamptz') createdAt!: Date;
}

export const loadCheckouts = listLoader(
  (ctx, ids) => ctx.db.find(Checkout, { where: { registrationId: Any(ids) }, order: { createdAt: 'DESC' } }),
  (checkout) => checkout.registrationId,
);

/** Latest first. */
export const loadOnlinePayments = listLoader(
  (ctx, ids) =>
    ctx.db.find(OnlinePayment, {
      where: { registrationId: Any(ids) },
      order: { createdAt: 'DESC', id: 'ASC' },
    }),
  (payment) => payment.registrationId,
);

/** Asked for, and not yet taken on by the provider. */
export function unsentCents({
  refundState,
  askedCents,
  refundedCents,
  refundingCents,
}: OnlinePayment): number {
  const isAsked = refundState === 'TO_SEND' || refundState === 'SENT';
  return isAsked ? Math.max(askedCents - refundedCents - refundingCents, 0) : 0;
}

/** Neither refunded nor on its way back. */
export function remainingCents(payment: OnlinePayment): number {
  return payment.amountCents - payment.refundedCents - payment.refundingCents - unsentCents(payment);
}
