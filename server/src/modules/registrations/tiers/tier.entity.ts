import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, DeleteDateColumn, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';

export const PlaysEnum = graphqlEnum('Plays', ['PLAYER', 'NON_PLAYER', 'ANY', 'NONE']);
export type Plays = keyof typeof PlaysEnum;

/** Each registration has one. The hidden default tier is sold, at the event's price, while there is no other. */
@Entity('tiers')
@ObjectType()
export class Tier {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('boolean') isDefault!: boolean;
  @Column('integer') position!: number;
  @Column('text') @Field(() => String) name!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('integer') @Field(() => Int) priceCents!: number;
  @Column('integer', { nullable: true }) @Field(() => Int, { nullable: true }) quota!: number | null;
  @Column({ type: 'integer', insert: false, update: false }) @Field(() => Int) heldSeats!: number;
  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) opensAt!: Date | null;
  @Column('integer', { nullable: true }) @Field(() => Int, { nullable: true }) nextPriceCents!: number | null;
  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) nextPriceAt!: Date | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) accessCode!: string | null;
  /** The characters that its holders may be cast as. Null leaves it to its name. */
  @Column('text', { nullable: true }) plays!: Plays | null;
  @Column('integer') @Field(() => Int) version!: number;
  @DeleteDateColumn({ type: 'timestamptz' }) deletedAt!: Date | null;
}
