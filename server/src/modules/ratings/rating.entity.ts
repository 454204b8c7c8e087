import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('ratings')
@ObjectType()
export class Rating {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') userId!: string;
  @Column('integer') @Field(() => Int) score!: number;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) review!: string | null;
  @Column('timestamptz') ratedAt!: Date;
}
