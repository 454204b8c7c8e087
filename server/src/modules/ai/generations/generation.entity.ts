import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { AiProvider } from '../engine.js';
import { type GenerationFailure, GenerationFailureEnum } from '../generation-error.js';

export const GenerationOutcomeEnum = graphqlEnum('GenerationOutcome', [
  'RUNNING',
  'SUCCEEDED',
  'FAILED',
  'CANCELLED',
]);
export type GenerationOutcome = keyof typeof GenerationOutcomeEnum;

/** What a generation and each of its calls both record. */
@ObjectType()
abstract class LoggedWork {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  /** The order of writing. */
  @Column({ type: 'bigint', insert: false, update: false }) position!: number;
  @Column('uuid', { nullable: true }) eventId!: string | null;
  @Column('text') @Field(() => String) label!: string;
  @Column('text', { nullable: true })
  @Field(() => GenerationFailureEnum, { nullable: true })
  failure!: GenerationFailure | null;
  @Column('integer', { nullable: true }) @Field(() => Int, { nullable: true }) inputTokens!: number | null;
  @Column('integer', { nullable: true }) @Field(() => Int, { nullable: true }) outputTokens!: number | null;
  @Column('integer') @Field(() => Int) durationMs!: number;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}

/** These rows are the credits' ledger too: a balance is the day's limit less their sum. */
@Entity('generations')
@ObjectType()
export class Generation extends LoggedWork {
  @Column('uuid') userId!: string;
  @Column('text') provider!: AiProvider;
  @Column('text', { nullable: true }) model!: string | null;
  @Column('text') @Field(() => GenerationOutcomeEnum) outcome!: GenerationOutcome;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) failureMessage!: string | null;
  @Column('integer') @Field(() => Int) credits!: number;
}

@Entity('model_calls')
@ObjectType()
export class ModelCall extends LoggedWork {
  @Column('uuid') generationId!: string;
  @Column('text') @Field(() => String) prompt!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) reply!: string | null;
}
