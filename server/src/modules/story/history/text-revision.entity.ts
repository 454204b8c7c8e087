import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One version of one long text. */
@Entity('text_revisions')
@ObjectType()
export class TextRevision {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) position!: number;
  @Column('uuid') eventId!: string;
  @Column('uuid') itemId!: string;
  @Column('text') @Field(() => String) field!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) text!: string | null;
  @Column('uuid') authorId!: string;
  /** How many characters its saves have cut in all. */
  @Column('integer') cutLength!: number;
  @Column('timestamptz') openedAt!: Date;
  @Column('timestamptz') @Field(() => Date) savedAt!: Date;
  /** These two are not columns. */
  @Field(() => String) label!: string;
  @Field(() => String, { nullable: true }) previousText!: string | null;
}
