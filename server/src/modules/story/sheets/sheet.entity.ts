import { Field, ID, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { Gender } from '../characters/character.entity.js';
import type { Attachment } from '../files/story-file.entity.js';

export const SheetStageEnum = graphqlEnum('SheetStage', ['TEASER', 'FULL']);
export type SheetStage = keyof typeof SheetStageEnum;

@ObjectType()
class SheetFaction {
  @Field(() => String) name!: string;
  @Field(() => String, { nullable: true }) description!: string | null;
  @Field(() => String, { nullable: true }) membersText!: string | null;
  @Field(() => Boolean) isSecret!: boolean;
  @Field(() => [String]) fellows!: string[];
}

@ObjectType()
class SheetRelationship {
  @Field(() => String) name!: string;
  @Field(() => String) text!: string;
}

/** One published version. The database refuses to update it. */
@Entity('sheets')
@ObjectType()
export class Sheet {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') assignmentId!: string;
  @Column('integer') number!: number;
  @Column('text') @Field(() => String) name!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) background!: string | null;
  @Column('text', { array: true }) @Field(() => [String]) secrets!: string[];
  @Column('text', { array: true }) @Field(() => [String]) intrigueTexts!: string[];
  @Column('jsonb') @Field(() => [SheetFaction]) factions!: SheetFaction[];
  @Column('jsonb') @Field(() => [SheetRelationship]) relationships!: SheetRelationship[];
  @Column('text') @Field(() => SheetStageEnum) stage!: SheetStage;
  @Column('uuid', { nullable: true }) @Field(() => ID, { nullable: true }) portraitId!: string | null;
  @Column('text', { array: true }) @Field(() => [String]) motivations!: string[];
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) costume!: string | null;
  @Column('text', { array: true }) @Field(() => [String]) contentTags!: string[];
  /** As written, for the « Qui est qui », whose readers know of fewer characters than its player. */
  @Column('text', { nullable: true }) descriptionSource!: string | null;
  @Column('jsonb') attachments!: Attachment[];
  @Column('uuid') publishedBy!: string;
  @Column('timestamptz') @Field(() => Date) publishedAt!: Date;
  /** Not a column: it comes from the assignment. */
  @Field(() => Boolean) isRead!: boolean;
}

/** A sheet read with its holder, who decides who may see it. */
export type HeldSheet = Sheet & {
  registrationId: string;
  userId: string;
  characterId: string;
  gender: Gender | null;
};
