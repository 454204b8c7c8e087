import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';

export const NoteTypeEnum = graphqlEnum('AdminNoteType', ['GENERAL', 'SUPPORT', 'WARNING', 'INCIDENT']);
export const NoteVisibilityEnum = graphqlEnum('AdminNoteVisibility', [
  'ADMIN_ONLY',
  'SUPERADMIN_ONLY',
  'AUTHOR_ONLY',
]);

@Entity('admin_notes')
@ObjectType()
export class AdminNote {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) position!: number;
  @Column('integer') @Field(() => Int) version!: number;
  @Column('text') @Field(() => String) title!: string;
  @Column('text') @Field(() => String) content!: string;
  @Column('text') @Field(() => NoteTypeEnum) noteType!: keyof typeof NoteTypeEnum;
  @Column('boolean') @Field(() => Boolean) isImportant!: boolean;
  @Column('uuid', { nullable: true }) targetUserId!: string | null;
  @Column('text') @Field(() => NoteVisibilityEnum) visibility!: keyof typeof NoteVisibilityEnum;
  @Column('text', { array: true }) @Field(() => [String]) tags!: string[];
  @Column('uuid') authorId!: string;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}
