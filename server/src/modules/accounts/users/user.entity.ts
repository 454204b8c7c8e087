import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('users')
@ObjectType()
export class User {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  /** The sign-in address. Null for an unclaimed record or a child. */
  @Column('citext', { nullable: true }) email!: string | null;
  /** Where mail goes when there is no sign-in address. Several people may share one. */
  @Column('citext', { nullable: true }) contactEmail!: string | null;
  @Column('text', { nullable: true }) passwordHash!: string | null;
  @Column('text') @Field(() => String) firstName!: string;
  @Column('text') lastName!: string;
  @Column('text') status!: 'PENDING' | 'ACTIVE' | 'SUSPENDED' | 'INACTIVE';
  /** The event whose team made this record, until someone claims it. */
  @Column('uuid', { nullable: true }) unclaimedEventId!: string | null;
  @Column('uuid', { nullable: true }) guardianId!: string | null;
  @Column('integer') version!: number;
  @Column('timestamptz') createdAt!: Date;
}
