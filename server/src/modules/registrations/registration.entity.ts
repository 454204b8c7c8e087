import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../kernel/graphql-enum.js';

export const RegistrationStatusEnum = graphqlEnum('RegistrationStatus', [
  'CONFIRMED',
  'PENDING',
  'WAITING_LIST',
  'CANCELLED',
]);
const PendingReasonEnum = graphqlEnum('PendingReason', ['SELECTION', 'PAYMENT', 'OFFER']);

/** Cancelling is final: registering again makes a new row, at the end of the queue. */
@Entity('registrations')
@ObjectType()
export class Registration {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') userId!: string;
  @Column('uuid') tierId!: string;
  @Column('text') @Field(() => RegistrationStatusEnum) status!: keyof typeof RegistrationStatusEnum;

  @Column('text', { nullable: true })
  @Field(() => PendingReasonEnum, { nullable: true })
  pendingReason!: keyof typeof PendingReasonEnum | null;

  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) holdUntil!: Date | null;
  /** The order of arrival, given under the event's lock. */
  @Column('integer') queuePosition!: number;
  @Column('integer', { nullable: true }) @Field(() => Int, { nullable: true }) lotteryRank!: number | null;
  @Column('integer') @Field(() => Int, { nullable: true }) priceCents!: number;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
  @Column('timestamptz', { nullable: true }) cancelledAt!: Date | null;
  @Column('boolean') @Field(() => Boolean) isLateCancellation!: boolean;
  /** What stays charged of the seat after a late cancellation. */
  @Column('integer') keptCents!: number;
  /** The fee of the day they registered. A member is not charged it. */
  @Column('integer') membershipCents!: number;
  @Column('boolean') isMember!: boolean;
  /** A treasurer has said whether they are a member. */
  @Column('boolean') isMembershipChecked!: boolean;
  @Column('integer') donationCents!: number;
  /** Unique on the site. It makes the reference of a transfer. */
  @Column({ type: 'integer', insert: false, update: false }) number!: number;
  /** Shared by the members of a family who wait together. */
  @Column('uuid', { nullable: true }) partyId!: string | null;
  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) checkedInAt!: Date | null;
  /** By the device's clock, right or wrong. It tells a check-in that is sent again from a double. */
  @Column('timestamptz', { nullable: true }) checkInNotedAt!: Date | null;
  @Column('uuid', { name: 'checked_in_by', nullable: true }) checkedInById!: string | null;
}
