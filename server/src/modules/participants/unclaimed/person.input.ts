import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, ID, InputType } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { optionalEmail } from '../../../kernel/validation.js';
import { profileFields } from '../../people/index.js';

export const OverflowEnum = graphqlEnum('Overflow', ['RAISE_LIMITS', 'WAITING_LIST']);
export type Overflow = keyof typeof OverflowEnum;

@InputType()
export class PersonInput {
  @Field(() => String) firstName!: string;
  @Field(() => String) lastName!: string;
  @Field(() => String, { nullable: true }) email?: string | null;
  @Field(() => String, { nullable: true }) phone?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) birthDate?: string | null;
}

@InputType()
export class NewParticipantInput extends PersonInput {
  @Field(() => ID, { nullable: true }) tierId?: string | null;
}

export const personFields = profileFields
  .pick({ firstName: true, lastName: true, phone: true, birthDate: true })
  .extend({ email: optionalEmail });
