import { Field, ID, InputType, Int } from 'type-graphql';
import { type Audience, AudienceEnum, type DocumentKind, DocumentKindEnum } from './document.entity.js';

@InputType()
abstract class OptionalDocumentFields {
  @Field(() => DocumentKindEnum, { nullable: true }) kind?: DocumentKind | null;
  @Field(() => String, { nullable: true }) text?: string | null;
  @Field(() => AudienceEnum, { nullable: true }) audience?: Audience | null;
  @Field(() => [ID], { nullable: true }) tierIds?: string[] | null;
  @Field(() => [ID], { nullable: true }) factionIds?: string[] | null;
  @Field(() => [ID], { nullable: true }) characterIds?: string[] | null;
  @Field(() => Boolean, { nullable: true }) isHeldBack?: boolean | null;
  @Field(() => ID, { nullable: true }) holderId?: string | null;
  @Field(() => ID, { nullable: true }) placeId?: string | null;
  @Field(() => String, { nullable: true }) masterNotes?: string | null;
}

@InputType()
export class CreateDocumentInput extends OptionalDocumentFields {
  @Field(() => String) title!: string;
}

@InputType()
export class UpdateDocumentInput extends OptionalDocumentFields {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) title?: string | null;
}
