import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('notifications')
@ObjectType()
export class Notification {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') userId!: string;
  /** Someone whom the text names, so that erasing them removes it. */
  @Column('uuid', { nullable: true }) namedUserId!: string | null;
  @Column('text') @Field(() => String) title!: string;
  @Column('text') @Field(() => String) text!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) path!: string | null;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
  @Column('boolean') @Field(() => Boolean) isRead!: boolean;
}
