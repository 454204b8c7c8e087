import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { LIMITS } from '../../../kernel/limits.js';
import { StoryItem, StoryItems } from '../story-item.js';

export const ImportanceEnum = graphqlEnum('Importance', ['MAIN', 'SECONDARY']);
export const CharacterKindEnum = graphqlEnum('CharacterKind', ['PLAYER', 'NON_PLAYER']);
export const GenderEnum = graphqlEnum('Gender', ['MALE', 'FEMALE', 'NONBINARY', 'OPEN']);
export const WritingStatusEnum = graphqlEnum('WritingStatus', [
  'TO_WRITE',
  'IN_PROGRESS',
  'TO_REVIEW',
  'DONE',
]);

export type Importance = keyof typeof ImportanceEnum;
export type CharacterKind = keyof typeof CharacterKindEnum;
export type Gender = keyof typeof GenderEnum;
export type WritingStatus = keyof typeof WritingStatusEnum;

@Entity('characters')
@ObjectType()
export class Character extends StoryItem {
  @Column('text') @Field(() => String) name!: string;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) background!: string | null;
  @Column('text', { array: true }) @Field(() => [String], { nullable: true }) motivations!: string[];
  @Column('text', { array: true }) @Field(() => [String], { nullable: true }) secrets!: string[];
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) costume!: string | null;
  @Column('text', { array: true }) @Field(() => [String], { nullable: true }) contentTags!: string[];
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) masterNotes!: string | null;
  @Column('text') @Field(() => ImportanceEnum, { nullable: true }) importance!: Importance;
  @Column('text') @Field(() => CharacterKindEnum, { nullable: true }) kind!: CharacterKind;
  @Column('text') @Field(() => GenderEnum, { nullable: true }) gender!: Gender;
  @Column('text') @Field(() => WritingStatusEnum, { nullable: true }) writingStatus!: WritingStatus;
  @Column('uuid', { nullable: true }) writerId!: string | null;
  @Column('uuid', { nullable: true }) @Field(() => ID, { nullable: true }) portraitId!: string | null;
  @Column('boolean') @Field(() => Boolean) isPublic!: boolean;
  @Column('boolean') @Field(() => Boolean, { nullable: true }) isInWhoIsWho!: boolean;
  @Column('boolean') @Field(() => Boolean, { nullable: true }) isRequired!: boolean;
  @Column('boolean') @Field(() => Boolean, { nullable: true }) isForAdults!: boolean;
  @Column('boolean') @Field(() => Boolean, { nullable: true }) isGenerated!: boolean;
  @Column('integer') @Field(() => Int, { nullable: true }) version!: number;
}

export const characters = new StoryItems(Character, {
  noun: 'character',
  notFound: 'Personnage non trouvé',
  plural: 'personnages',
  limit: LIMITS.charactersPerEvent,
  texts: ['description', 'background', 'motivations', 'secrets', 'costume', 'masterNotes'],
});
