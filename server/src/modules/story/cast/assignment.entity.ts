import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { type Gender, GenderEnum } from '../characters/character.entity.js';

/** Its sheets end with it, and it never changes player, so a new one inherits nothing. */
@Entity('assignments')
@ObjectType()
export class Assignment {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') characterId!: string;
  @Column('uuid') registrationId!: string;
  /** The last version that its player opened, or 0. */
  @Column('integer') readSheetNumber!: number;
  /** The one that they had opened before that, or 0. */
  @Column('integer') earlierReadNumber!: number;
  /** The versions up to this one were taken back. */
  @Column('integer') withdrawnNumber!: number;
  @Column('timestamptz', { nullable: true }) withdrawnAt!: Date | null;
  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) readAt!: Date | null;
  @Column('text', { nullable: true }) @Field(() => GenderEnum, { nullable: true }) gender!: Gender | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) endedAt!: Date | null;
}
