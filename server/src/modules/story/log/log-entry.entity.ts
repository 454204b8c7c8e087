import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';

const KindEnum = graphqlEnum('GameLogKind', ['NOTE', 'REVEAL', 'TAKE_BACK']);

/** It keeps titles and characters' names as they were, and people by id. */
@Entity('game_log')
@ObjectType()
export class GameLogEntry {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) position!: number;
  @Column('uuid') eventId!: string;
  @Column('text') @Field(() => KindEnum) kind!: keyof typeof KindEnum;
  @Column('text') @Field(() => String) text!: string;
  @Column('jsonb') recipients!: { characterName: string; registrationIds: string[] }[];
  @Column('uuid') authorId!: string;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}
