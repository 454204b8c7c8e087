import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { Any, Column, Entity, PrimaryColumn } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { type LoadingContext, rowLoader } from '../../../kernel/loaders.js';
import { type PaymentMethod, PaymentMethodEnum } from '../ledger/ledger-line.entity.js';

@ObjectType()
@InputType('RefundStepInput')
export class RefundStep {
  @Field(() => Int) daysBefore!: number;
  @Field(() => Int) percent!: number;
}

/** Its due dates count from the event's start, so they follow it when it moves or is copied. */
@Entity('payment_terms')
@ObjectType()
export class PaymentTerms {
  @PrimaryColumn('uuid') eventId!: string;
  /** Kept by the payments module, which holds the account. */
  @Column('boolean') @Field(() => Boolean) collectsOnline!: boolean;
  @Column('integer') @Field(() => Int) holdMinutes!: number;
  @Column('text', { array: true }) @Field(() => [PaymentMethodEnum]) offlineMethods!: PaymentMethod[];
  @Column('integer') @Field(() => Int) membershipCents!: number;
  @Column('boolean') @Field(() => Boolean) acceptsDonations!: boolean;
  @Column('integer') @Field(() => Int) depositCents!: number;
  @Column('integer') @Field(() => Int) graceDays!: number;
  @Column('integer', { nullable: true }) @Field(() => Int, { nullable: true }) balanceDaysBefore!:
    number | null;
  @Column('boolean') @Field(() => Boolean) sendsReminders!: boolean;
  @Column('jsonb') @Field(() => [RefundStep]) refundSteps!: RefundStep[];
  /** When to look next for reminders to send. */
  @Column('timestamptz', { nullable: true }) remindAt!: Date | null;
  @Column('integer') @Field(() => Int) version!: number;
}

export const OFFLINE_METHODS = ['TRANSFER', 'CHEQUE', 'CASH'] as const;

const DEFAULTS: Omit<PaymentTerms, 'eventId'> = {
  collectsOnline: false,
  holdMinutes: 30,
  offlineMethods: [...OFFLINE_METHODS],
  membershipCents: 0,
  acceptsDonations: false,
  depositCents: 0,
  graceDays: 14,
  balanceDaysBefore: null,
  sendsReminders: true,
  refundSteps: [],
  remindAt: null,
  version: 0,
};

@InputType()
export class PaymentTermsInput {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => Int, { defaultValue: DEFAULTS.holdMinutes }) holdMinutes!: number;
  @Field(() => [PaymentMethodEnum], { defaultValue: DEFAULTS.offlineMethods })
  offlineMethods!: PaymentMethod[];
  @Field(() => Int, { defaultValue: DEFAULTS.membershipCents }) membershipCents!: number;
  @Field(() => Boolean, { defaultValue: DEFAULTS.acceptsDonations }) acceptsDonations!: boolean;
  @Field(() => Int, { defaultValue: DEFAULTS.depositCents }) depositCents!: number;
  @Field(() => Int, { defaultValue: DEFAULTS.graceDays }) graceDays!: number;
  @Field(() => Int, { nullable: true }) balanceDaysBefore?: number | null;
  @Field(() => Boolean, { defaultValue: DEFAULTS.sendsReminders }) sendsReminders!: boolean;
  @Field(() => [RefundStep], { defaultValue: DEFAULTS.refundSteps }) refundSteps!: RefundStep[];
}

export async function findTerms(ctx: Context, eventId: string): Promise<PaymentTerms> {
  return (await ctx.db.findOneBy(PaymentTerms, { eventId })) ?? { ...DEFAULTS, eventId };
}

const loadStored = rowLoader(
  (ctx, ids) => ctx.db.findBy(PaymentTerms, { eventId: Any(ids) }),
  (terms) => terms.eventId,
);

export async function loadTerms(ctx: LoadingContext, eventId: string): Promise<PaymentTerms> {
  return (await loadStored(ctx, eventId)) ?? { ...DEFAULTS, eventId };
}
