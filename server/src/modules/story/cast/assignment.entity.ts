import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Ended, never reused: its sheets end with it, so a new player inherits nothing. */
@Entity('assignments')
@ObjectType()
export class Assignment {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') characterId!: string;
  @Column('uuid') registrationId!: string;
  /** The last version that its player opened, or 0. */
  @Column('integer') readSheetNumber!: number;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) endedAt!: Date | null;
}
