import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, InputType } from 'type-graphql';

@InputType()
export class ChildInput {
  @Field(() => String) firstName!: string;
  @Field(() => String) lastName!: string;
  @Field(() => GraphQLLocalDate) birthDate!: string;
  @Field(() => Boolean, { nullable: true }) photoConsent?: boolean | null;
}
