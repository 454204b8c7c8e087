import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, InputType, Int } from 'type-graphql';
import { type Level, LevelEnum } from '../../events/index.js';
import { type ProfileVisibility, ProfileVisibilityEnum } from './profile.entity.js';

@InputType()
export class UpdateProfileInput {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) firstName?: string | null;
  @Field(() => String, { nullable: true }) lastName?: string | null;
  @Field(() => String, { nullable: true }) username?: string | null;
  @Field(() => String, { nullable: true }) pronouns?: string | null;
  @Field(() => String, { nullable: true }) bio?: string | null;
  @Field(() => ProfileVisibilityEnum, { nullable: true }) profileVisibility?: ProfileVisibility | null;
  @Field(() => String, { nullable: true }) phone?: string | null;
  @Field(() => String, { nullable: true }) address?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) birthDate?: string | null;
  @Field(() => String, { nullable: true }) emergencyContactName?: string | null;
  @Field(() => String, { nullable: true }) emergencyContactPhone?: string | null;
  @Field(() => LevelEnum, { nullable: true }) experienceLevel?: Level | null;
  @Field(() => String, { nullable: true }) larpExperience?: string | null;
  @Field(() => String, { nullable: true }) dietaryRestrictions?: string | null;
  @Field(() => String, { nullable: true }) specialNeeds?: string | null;
  @Field(() => Boolean, { nullable: true }) photoConsent?: boolean | null;
  @Field(() => Boolean, { nullable: true }) healthConsent?: boolean | null;
}
