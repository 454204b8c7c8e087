import { Field, InputType, Int } from 'type-graphql';

@InputType()
abstract class OptionalCharacterFields {
  @Field(() => String, { nullable: true }) description?: string | null;
  @Field(() => String, { nullable: true }) background?: string | null;
  @Field(() => [String], { nullable: true }) secrets?: string[] | null;
  @Field(() => Boolean, { nullable: true }) isPublic?: boolean | null;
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
