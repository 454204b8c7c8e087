import { Field, ID, InputType, Int } from 'type-graphql';

@InputType()
class MembershipInput {
  @Field(() => ID) characterId!: string;
  @Field(() => Boolean, { defaultValue: false }) isSecret!: boolean;
}

@InputType()
abstract class OptionalFactionFields {
  @Field(() => String, { nullable: true }) description?: string | null;
  @Field(() => String, { nullable: true }) membersText?: string | null;
  @Field(() => Boolean, { nullable: true }) isPublic?: boolean | null;
  @Field(() => [MembershipInput], { nullable: true }) members?: MembershipInput[] | null;
}

@InputType()
export class CreateFactionInput extends OptionalFactionFields {
  @Field(() => String) name!: string;
}

@InputType()
export class UpdateFactionInput extends OptionalFactionFields {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) name?: string | null;
}
