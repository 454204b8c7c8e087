import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../kernel/graphql-enum.js';
import { Segment } from './audience/segment.js';

export const RecipientTypeEnum = graphqlEnum('RecipientType', [
  'ALL_USERS',
  'PARTICIPANTS',
  'ORGANIZERS',
  'CHOSEN',
  'SEGMENT',
]);
export type RecipientType = keyof typeof RecipientTypeEnum;

export const CommunicationStatusEnum = graphqlEnum('CommunicationStatus', [
  'DRAFT',
  'SENDING',
  'SCHEDULED',
  'SENT',
  'CANCELLED',
  'SKIPPED',
]);
export type CommunicationStatus = keyof typeof CommunicationStatusEnum;

const CommunicationKindEnum = graphqlEnum('CommunicationKind', ['MANUAL', 'REMINDER', 'WELCOME', 'ALERT']);
export type CommunicationKind = keyof typeof CommunicationKindEnum;

export const MessageFormatEnum = graphqlEnum('MessageFormat', ['TEXT', 'MARKDOWN']);
export type MessageFormat = keyof typeof MessageFormatEnum;

/** A message, from its draft to its delivery. With no event, it is the platform's. */
@Entity('communications')
@ObjectType()
export class Communication {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid', { nullable: true }) eventId!: string | null;
  /** Whose rights it leaves with. */
  @Column('uuid') senderId!: string;
  @Column('integer') @Field(() => Int) version!: number;
  @Column('text') @Field(() => CommunicationStatusEnum) status!: CommunicationStatus;
  @Column('text') @Field(() => CommunicationKindEnum) kind!: CommunicationKind;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;

  @Column('text') @Field(() => String) subject!: string;
  @Column('text') @Field(() => String) content!: string;
  @Column('text') @Field(() => MessageFormatEnum) format!: MessageFormat;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) smsText!: string | null;
  @Column('boolean') @Field(() => Boolean) isUrgent!: boolean;

  @Column('text') @Field(() => RecipientTypeEnum) recipientType!: RecipientType;
  @Column('uuid', { array: true }) userIds!: string[];
  @Column('jsonb', { nullable: true }) @Field(() => Segment, { nullable: true }) segment!: Segment | null;
  @Column('boolean') @Field(() => Boolean) includesTeam!: boolean;

  @Column('uuid', { nullable: true }) campaignId!: string | null;
  @Column('timestamptz', { nullable: true }) scheduledAt!: Date | null;
  @Column('integer', { nullable: true }) daysBefore!: number | null;
  @Column('text', { nullable: true }) localTime!: string | null;
  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) dueAt!: Date | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) skipReason!: string | null;

  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) sentAt!: Date | null;
  @Column('integer') @Field(() => Int) recipientCount!: number;
  /** These two, as they stood when it left. */
  @Column('text', { nullable: true }) senderName!: string | null;
  @Column('text', { nullable: true }) signature!: string | null;
}

export type Texts = Pick<Communication, 'subject' | 'content' | 'format' | 'smsText'>;
export type Audience = Pick<
  Communication,
  'eventId' | 'recipientType' | 'userIds' | 'segment' | 'includesTeam'
>;
export type Timing = Pick<Communication, 'scheduledAt' | 'daysBefore' | 'localTime'>;
/** What its author decides. */
export type Message = Texts & Audience & Timing & Pick<Communication, 'senderId' | 'isUrgent' | 'campaignId'>;

export const WAITING: CommunicationStatus[] = ['SENDING', 'SCHEDULED'];
export const IDLE: CommunicationStatus[] = ['DRAFT', 'CANCELLED', 'SKIPPED'];
