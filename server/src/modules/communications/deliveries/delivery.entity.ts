import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Values } from '../variables/syntax.js';

export type MailSkip = 'SWITCHED_OFF' | 'NO_ADDRESS' | 'UNSUBSCRIBED' | 'SUSPENDED' | 'ALREADY_TOLD';
export type SmsSkip = 'SWITCHED_OFF' | 'NO_CONSENT' | 'SAME_PHONE' | 'EMPTY' | 'OVER_LIMIT';

/** One person of the audience as it stood when the message left. It is also their inbox entry. */
@Entity('communication_recipients')
@ObjectType()
export class Delivery {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') communicationId!: string;
  @Column('uuid') userId!: string;
  /** For this person's eyes: the team may not all read what they hold. */
  @Column('jsonb') variables!: Values;
  @Column('timestamptz') sentAt!: Date;
  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) readAt!: Date | null;
  @Column('uuid', { nullable: true }) mailId!: string | null;
  @Column('text', { nullable: true }) mailSkip!: MailSkip | null;
  @Column('uuid', { nullable: true }) smsId!: string | null;
  @Column('text', { nullable: true }) smsSkip!: SmsSkip | null;
}
