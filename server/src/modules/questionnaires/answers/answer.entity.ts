import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Holds the words that were shown and chosen, not references to them, so no edit can change its meaning. */
@Entity('answers')
export class Answer {
  @PrimaryColumn('uuid') registrationId!: string;
  @PrimaryColumn('uuid') questionId!: string;
  @Column('uuid') eventId!: string;
  @Column('text', { array: true }) values!: string[];
  @Column('text') wording!: string;
  @Column('boolean') isSensitive!: boolean;
  @Column('timestamptz') answeredAt!: Date;
}

@ObjectType('Answer')
export class ShownAnswer {
  @Field(() => ID) questionId!: string;
  @Field(() => [String]) values!: string[];
  @Field(() => String) text!: string;
  @Field(() => String, { nullable: true }) askedAs!: string | null;
}

@InputType()
export class AnswerInput {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => ID) questionId!: string;
  @Field(() => [String]) values!: string[];
}
