import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';

export const QuestionKindEnum = graphqlEnum('QuestionKind', [
  'SHORT_TEXT',
  'LONG_TEXT',
  'SINGLE_CHOICE',
  'MULTIPLE_CHOICE',
  'SCALE',
  'DATE',
  'CONSENT',
]);
export type QuestionKind = keyof typeof QuestionKindEnum;

export const QuestionTopicEnum = graphqlEnum('QuestionTopic', ['DIET', 'FIRST_AID', 'PHOTO']);
export type QuestionTopic = keyof typeof QuestionTopicEnum;

export const YES = 'Oui';
export const NO = 'Non';

const NULLABLE = { nullable: true };

@Entity('questions')
@ObjectType()
export class Question {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('integer') position!: number;
  @Column('text') @Field(() => QuestionKindEnum) kind!: QuestionKind;
  @Column('text') @Field(() => String) label!: string;
  @Column('text', { nullable: true }) @Field(() => String, NULLABLE) help!: string | null;
  @Column('boolean') @Field(() => Boolean) isRequired!: boolean;
  @Column('boolean') @Field(() => Boolean) isSensitive!: boolean;
  @Column('text', { nullable: true }) @Field(() => QuestionTopicEnum, NULLABLE) topic!: QuestionTopic | null;
  @Column('text', { array: true }) @Field(() => [String]) choices!: string[];
  @Column('integer', { nullable: true }) @Field(() => Int, NULLABLE) scaleMax!: number | null;
  @Column('text', { nullable: true }) @Field(() => String, NULLABLE) lowLabel!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, NULLABLE) highLabel!: string | null;
  @Column('uuid', { array: true }) @Field(() => [ID]) tierIds!: string[];
  @Column('uuid', { nullable: true }) @Field(() => ID, NULLABLE) conditionQuestionId!: string | null;
  @Column('text', { array: true }) @Field(() => [String]) conditionValues!: string[];
  /** No longer asked, and kept for its answers. */
  @Column('boolean') isRetired!: boolean;
  @Column('integer') @Field(() => Int) version!: number;
}

@InputType()
export class QuestionInput {
  @Field(() => QuestionKindEnum) kind!: QuestionKind;
  @Field(() => String) label!: string;
  @Field(() => String, NULLABLE) help?: string | null;
  @Field(() => Boolean, { defaultValue: false }) isRequired?: boolean;
  @Field(() => Boolean, { defaultValue: false }) isSensitive?: boolean;
  @Field(() => QuestionTopicEnum, NULLABLE) topic?: QuestionTopic | null;
  @Field(() => [String], { defaultValue: [] }) choices?: string[];
  @Field(() => Int, NULLABLE) scaleMax?: number | null;
  @Field(() => String, NULLABLE) lowLabel?: string | null;
  @Field(() => String, NULLABLE) highLabel?: string | null;
  @Field(() => [ID], { defaultValue: [] }) tierIds?: string[];
  @Field(() => ID, NULLABLE) conditionQuestionId?: string | null;
  @Field(() => [String], { defaultValue: [] }) conditionValues?: string[];
}
