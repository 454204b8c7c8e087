import { Field, ID, InputType, Int } from 'type-graphql';
import { type PhaseType, PhaseTypeEnum } from './game-phase.entity.js';

@InputType()
abstract class OptionalPhaseFields {
  @Field(() => PhaseTypeEnum, { nullable: true }) type?: PhaseType | null;
  @Field(() => String, { nullable: true }) description?: string | null;
  @Field(() => Int, { nullable: true }) day?: number | null;
  @Field(() => ID, { nullable: true }) placeId?: string | null;
  @Field(() => [ID], { nullable: true }) characterIds?: string[] | null;
  @Field(() => String, { nullable: true }) brief?: string | null;
  @Field(() => [ID], { nullable: true }) excusedIds?: string[] | null;
}

@InputType()
export class CreateGamePhaseInput extends OptionalPhaseFields {
  @Field(() => String) title!: string;
  @Field(() => String) startTime!: string;
  @Field(() => Int) durationMinutes!: number;
}

@InputType()
export class UpdateGamePhaseInput extends OptionalPhaseFields {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) title?: string | null;
  @Field(() => String, { nullable: true }) startTime?: string | null;
  @Field(() => Int, { nullable: true }) durationMinutes?: number | null;
}
