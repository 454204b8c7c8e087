import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { LIMITS } from '../../../kernel/limits.js';
import { StoryItem, StoryItems } from '../story-item.js';

export const DocumentKindEnum = graphqlEnum('DocumentKind', ['DOCUMENT', 'OBJECT', 'CLUE']);
export type DocumentKind = keyof typeof DocumentKindEnum;

export const AudienceEnum = graphqlEnum('DocumentAudience', [
  'NOBODY',
  'EVERYONE',
  'PARTICIPANTS',
  'TIERS',
  'CHARACTERS',
]);
export type Audience = keyof typeof AudienceEnum;

/** Each list counts only under its own audience. It may name something deleted, which counts again if restored. */
@Entity('documents')
@ObjectType('Document')
export class StoryDocument extends StoryItem {
  @Column('text') @Field(() => DocumentKindEnum) kind!: DocumentKind;
  @Column('text') @Field(() => String) title!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) text!: string | null;
  @Column('text') @Field(() => AudienceEnum) audience!: Audience;
  @Column('uuid', { array: true }) tierIds!: string[];
  @Column('uuid', { array: true }) factionIds!: string[];
  @Column('uuid', { array: true }) characterIds!: string[];
  @Column('boolean') @Field(() => Boolean) isHeldBack!: boolean;
  @Column('uuid', { nullable: true }) holderId!: string | null;
  @Column('uuid', { nullable: true }) placeId!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) masterNotes!: string | null;
  @Column('integer') @Field(() => Int) version!: number;
}

export const documents = new StoryItems(StoryDocument, {
  noun: 'document',
  notFound: 'Document non trouvé',
  plural: 'documents',
  limit: LIMITS.documentsPerEvent,
  texts: ['text', 'masterNotes'],
});
