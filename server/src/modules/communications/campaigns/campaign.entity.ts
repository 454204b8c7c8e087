import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('campaigns')
@ObjectType()
export class Campaign {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid', { nullable: true }) eventId!: string | null;
  @Column('text') @Field(() => String) name!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('boolean') @Field(() => Boolean) isPaused!: boolean;
}
