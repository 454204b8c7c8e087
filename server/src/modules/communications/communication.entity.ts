import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../kernel/graphql-enum.js';

export const RecipientTypeEnum = graphqlEnum('RecipientType', ['ALL_USERS', 'PARTICIPANTS', 'ORGANIZERS']);
export type RecipientType = keyof typeof RecipientTypeEnum;

@Entity('communications')
@ObjectType()
export class Communication {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid', { nullable: true }) eventId!: string | null;
  @Column('uuid') senderId!: string;
  @Column('text') @Field(() => RecipientTypeEnum) recipientType!: RecipientType;
  @Column('text') @Field(() => String) subject!: string;
  @Column('text') @Field(() => String) content!: string;
  @Column('boolean') @Field(() => Boolean) isUrgent!: boolean;
  @Column('integer') @Field(() => Int) recipientCount!: number;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}

/** The audience as it stood when the message left. */
@Entity('communication_recipients')
export class CommunicationRecipient {
  @PrimaryColumn('uuid') communicationId!: string;
  @PrimaryColumn('uuid') userId!: string;
  @Column('timestamptz', { nullable: true }) readAt!: Date | null;
  /** Null for someone who has no address, or turned such mail off. */
  @Column('uuid', { nullable: true }) mailId!: string | null;
}
