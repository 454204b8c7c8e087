import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';

const AlertKindEnum = graphqlEnum('PaymentAlertKind', [
  'SEAT_GONE',
  'OVERPAID',
  'WRONG_AMOUNT',
  'MISMATCH',
  'DISPUTED',
  'REFUND_FAILED',
]);
export type AlertKind = keyof typeof AlertKindEnum;

/** Something about a checkout that a treasurer must look at. */
@Entity('payment_alerts')
@ObjectType()
export class PaymentAlert {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') registrationId!: string;
  @Column('uuid') checkoutId!: string;
  @Column('text') @Field(() => AlertKindEnum) kind!: AlertKind;
  @Column('integer') amountCents!: number;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
  @Column('timestamptz', { nullable: true }) dismissedAt!: Date | null;
}
