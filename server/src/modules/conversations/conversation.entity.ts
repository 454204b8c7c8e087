import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Between `userId` and either another person, whose id sorts after theirs, or an event's team. */
@Entity('conversations')
@ObjectType()
export class Conversation {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') userId!: string;
  @Column('uuid', { nullable: true }) otherUserId!: string | null;
  @Column('uuid', { nullable: true }) eventId!: string | null;
  @Column('integer') @Field(() => Int) messageCount!: number;
  @Column('timestamptz') lastMessageAt!: Date;
}

@Entity('conversation_messages')
@ObjectType()
export class ConversationMessage {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') conversationId!: string;
  /** From 1, with no gap. */
  @Column('integer') number!: number;
  @Column('uuid') authorId!: string;
  @Column('text') @Field(() => String) content!: string;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}

@Entity('conversation_reads')
export class ConversationRead {
  @PrimaryColumn('uuid') userId!: string;
  @PrimaryColumn('uuid') conversationId!: string;
  @Column('integer') readCount!: number;
}

/** Null when the viewer is talking to a team. */
export function correspondentIdOf({ userId, otherUserId }: Conversation, viewerId: string): string | null {
  return userId === viewerId ? otherUserId : userId;
}
