import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity } from 'typeorm';
import { LIMITS } from '../../../kernel/limits.js';
import { StoryItem, StoryItems } from '../../story/index.js';

@Entity('reminders')
@ObjectType()
export class Reminder extends StoryItem {
  @Column('text') @Field(() => String) message!: string;
  @Column('integer') @Field(() => Int) daysBefore!: number;
  @Column('boolean') @Field(() => Boolean) isAutomated!: boolean;
  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) sentAt!: Date | null;
  @Column('boolean') @Field(() => Boolean) isGenerated!: boolean;
  @Column('integer') @Field(() => Int) version!: number;
}

export const reminders = new StoryItems(Reminder, {
  noun: 'reminder',
  notFound: 'Rappel non trouvé',
  plural: 'rappels',
  limit: LIMITS.plannedMessagesPerEvent,
  area: 'MESSAGES',
});
