import { Field, ID, InputType, Int } from 'type-graphql';
import {
  type CharacterKind,
  CharacterKindEnum,
  type Gender,
  GenderEnum,
  type Importance,
  ImportanceEnum,
  type WritingStatus,
  WritingStatusEnum,
} from './character.entity.js';

@InputType()
abstract class OptionalCharacterFields {
  @Field(() => String, { nullable: true }) description?: string | null;
  @Field(() => String, { nullable: true }) background?: string | null;
  @Field(() => [String], { nullable: true }) secrets?: string[] | null;
  @Field(() => Boolean, { nullable: true }) isPublic?: boolean | null;
  @Field(() => ImportanceEnum, { nullable: true }) importance?: Importance | null;
  @Field(() => CharacterKindEnum, { nullable: true }) kind?: CharacterKind | null;
  @Field(() => GenderEnum, { nullable: true }) gender?: Gender | null;
  @Field(() => [String], { nullable: true }) motivations?: string[] | null;
  @Field(() => String, { nullable: true }) costume?: string | null;
  @Field(() => [String], { nullable: true }) contentTags?: string[] | null;
  @Field(() => String, { nullable: true }) masterNotes?: string | null;
  @Field(() => WritingStatusEnum, { nullable: true }) writingStatus?: WritingStatus | null;
  @Field(() => ID, { nullable: true }) writerId?: string | null;
  @Field(() => Boolean, { nullable: true }) isInWhoIsWho?: boolean | null;
  @Field(() => Boolean, { nullable: true }) isRequired?: boolean | null;
  @Field(() => Boolean, { nullable: true }) isForAdults?: boolean | null;
  @Field(() => ID, { nullable: true }) portraitId?: string | null;
}

@InputType()
export class CreateCharacterInput extends OptionalCharacterFields {
  @Field(() => String) name!: string;
}

@InputType()
export class UpdateCharacterInput extends OptionalCharacterFields {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) name?: string | null;
}
