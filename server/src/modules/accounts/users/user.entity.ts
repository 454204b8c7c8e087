import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';

export const MailTopicEnum = graphqlEnum('MailTopic', [
  'ANNOUNCEMENTS',
  'SHEETS',
  'CONVERSATIONS',
  'CONTACTS',
]);
export type MailTopic = keyof typeof MailTopicEnum;

@Entity('users')
@ObjectType()
export class User {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  /** The sign-in address. Null for an unclaimed record or a child. */
  @Column('citext', { nullable: true }) email!: string | null;
  /** Where mail goes when there is no sign-in address. Several people may share one. */
  @Column('citext', { nullable: true }) contactEmail!: string | null;
  @Column('text', { nullable: true }) passwordHash!: string | null;
  @Column('text') @Field(() => String) firstName!: string;
  @Column('text') @Field(() => String, { nullable: true }) lastName!: string;
  @Column('text') status!: 'PENDING' | 'ACTIVE' | 'SUSPENDED' | 'INACTIVE' | 'ERASED';
  @Column('text', { array: true }) mutedMailTopics!: MailTopic[];
  @Column('timestamptz', { nullable: true }) smsConsentAt!: Date | null;
  /** The event whose team made this record, until someone claims it. */
  @Column('uuid', { nullable: true }) unclaimedEventId!: string | null;
  @Column('uuid', { nullable: true }) guardianId!: string | null;
  @Column('integer') @Field(() => Int, { nullable: true }) version!: number;
  @Column('timestamptz') createdAt!: Date;
}

export const ERASED_USER: Partial<User> = {
  status: 'ERASED',
  firstName: 'Compte',
  lastName: 'supprimé',
  email: null,
  contactEmail: null,
  passwordHash: null,
  guardianId: null,
  unclaimedEventId: null,
  mutedMailTopics: [],
  smsConsentAt: null,
};
