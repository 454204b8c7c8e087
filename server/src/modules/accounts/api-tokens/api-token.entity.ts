import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('api_tokens')
@ObjectType()
export class ApiToken {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') userId!: string;
  @Column('text') hash!: string;
  @Column('text') @Field(() => String) name!: string;
  @Column('boolean') @Field(() => Boolean) canWrite!: boolean;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
  @Column('timestamptz') @Field(() => Date) expiresAt!: Date;
  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) lastUsedAt!: Date | null;
}
