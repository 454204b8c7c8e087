import { Field, InputType, Int } from 'type-graphql';

@InputType()
abstract class OptionalTierFields {
  @Field(() => String, { nullable: true }) description?: string | null;
  @Field(() => Int, { nullable: true }) quota?: number | null;
  @Field(() => Date, { nullable: true }) opensAt?: Date | null;
  @Field(() => Int, { nullable: true }) nextPriceCents?: number | null;
  @Field(() => Date, { nullable: true }) nextPriceAt?: Date | null;
  @Field(() => String, { nullable: true }) accessCode?: string | null;
}

@InputType()
export class CreateTierInput extends OptionalTierFields {
  @Field(() => String) name!: string;
  @Field(() => Int) priceCents!: number;
}

@InputType()
export class UpdateTierInput extends OptionalTierFields {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) name?: string | null;
  @Field(() => Int, { nullable: true }) priceCents?: number | null;
}
