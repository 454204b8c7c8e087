import { Field, ID, InputType, Int } from 'type-graphql';
import { type Importance, ImportanceEnum } from '../characters/character.entity.js';

@InputType()
class IntriguePartInput {
  @Field(() => ID) characterId!: string;
  @Field(() => String, { nullable: true }) text?: string | null;
}

@InputType()
abstract class OptionalIntrigueFields {
  @Field(() => String, { nullable: true }) description?: string | null;
  @Field(() => String, { nullable: true }) resolution?: string | null;
  @Field(() => ImportanceEnum, { nullable: true }) importance?: Importance | null;
  @Field(() => [String], { nullable: true }) phases?: string[] | null;
  @Field(() => [IntriguePartInput], { nullable: true }) parts?: IntriguePartInput[] | null;
}

@InputType()
export class CreateIntrigueInput extends OptionalIntrigueFields {
  @Field(() => String) title!: string;
  @Field(() => [ID], { nullable: true }) characterIds?: string[] | null;
}

@InputType()
export class UpdateIntrigueInput extends OptionalIntrigueFields {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) title?: string | null;
}
