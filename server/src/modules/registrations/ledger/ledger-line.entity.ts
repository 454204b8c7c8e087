import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';

export const LedgerKindEnum = graphqlEnum('LedgerKind', ['CHARGE', 'DISCOUNT', 'PAYMENT', 'REFUND']);
export type LedgerKind = keyof typeof LedgerKindEnum;

export const PaymentMethodEnum = graphqlEnum('PaymentMethod', [
  'TRANSFER',
  'CHEQUE',
  'CASH',
  'OTHER',
  'HELLOASSO',
  'STRIPE',
]);
export type PaymentMethod = keyof typeof PaymentMethodEnum;

export const METHOD_NAMES: Record<PaymentMethod, string> = {
  TRANSFER: 'Virement',
  CHEQUE: 'Chèque',
  CASH: 'Espèces',
  OTHER: 'Autre',
  HELLOASSO: 'HelloAsso',
  STRIPE: 'Stripe',
};

@Entity('ledger_lines')
@ObjectType()
export class LedgerLine {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) position!: number;
  @Column('uuid') eventId!: string;
  @Column('uuid') registrationId!: string;
  @Column('text') @Field(() => LedgerKindEnum) kind!: LedgerKind;
  @Column('integer') @Field(() => Int) amountCents!: number;
  @Column('text') @Field(() => String) label!: string;
  @Column('text', { nullable: true })
  @Field(() => PaymentMethodEnum, { nullable: true })
  method!: PaymentMethod | null;
  /** The tier or option that a charge follows; for a membership or a donation, the registration. */
  @Column('uuid', { nullable: true }) subjectId!: string | null;
  @Column('text', { nullable: true }) purpose!: 'MEMBERSHIP' | 'DONATION' | 'CANCELLED_EVENT' | null;
  @Column('uuid', { nullable: true }) onlinePaymentId!: string | null;
  /** A trigger numbers each payment received, within its event. */
  @Column({ type: 'integer', nullable: true, insert: false, update: false }) receiptRank!: number | null;
  @Column('date', { nullable: true }) @Field(() => GraphQLLocalDate, { nullable: true }) valueDay!:
    string | null;
  @Column('uuid', { nullable: true }) reversesId!: string | null;
  @Column('uuid', { nullable: true }) authorId!: string | null;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}

@InputType()
export class LedgerLineInput {
  @Field(() => ID, { nullable: true }) id?: string | null;
  @Field(() => LedgerKindEnum) kind!: LedgerKind;
  @Field(() => Int) amountCents!: number;
  @Field(() => String, { nullable: true }) label?: string | null;
  @Field(() => PaymentMethodEnum, { nullable: true }) method?: PaymentMethod | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) valueDay?: string | null;
}
