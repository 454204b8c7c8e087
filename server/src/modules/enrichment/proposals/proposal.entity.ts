import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { AiProvider } from '../../ai/index.js';
import type { Options } from '../plan/step.js';
import { type Task, TaskEnum } from '../plan/task.js';

@Entity('proposals')
@ObjectType()
export class Proposal {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) position!: number;
  @Column('uuid') eventId!: string;
  @Column('uuid') authorId!: string;
  @Column('text') @Field(() => TaskEnum) task!: Task;
  @Column('jsonb') options!: Options;
  @Column('text') provider!: AiProvider;
  @Column('text', { nullable: true }) model!: string | null;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}
