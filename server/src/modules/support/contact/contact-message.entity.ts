import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';

export const ContactStatusEnum = graphqlEnum('ContactMessageStatus', ['OPEN', 'ANSWERED', 'CLOSED']);

@Entity('contact_messages')
@ObjectType()
export class ContactMessage {
  /** Comes from the form's token, so one form is stored once. */
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid', { nullable: true }) userId!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) firstName!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) lastName!: string | null;
  @Column('citext') @Field(() => String) email!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) subject!: string | null;
  @Column('text') @Field(() => String) message!: string;
  @Column('text') @Field(() => ContactStatusEnum) status!: keyof typeof ContactStatusEnum;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}

@Entity('contact_replies')
@ObjectType()
export class ContactReply {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) position!: number;
  @Column('uuid') messageId!: string;
  @Column('uuid') authorId!: string;
  @Column('text') @Field(() => String) content!: string;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}
