import { GraphQLLocalDate } from 'graphql-scalars';
import { Field, InputType, Int } from 'type-graphql';
import { graphqlEnum } from '../../kernel/graphql-enum.js';
import { type DisplayStatus, DisplayStatusEnum } from './event-state.js';
import {
  type EventStatus,
  EventStatusEnum,
  type Level,
  LevelEnum,
  type RegistrationMode,
  RegistrationModeEnum,
  type Visibility,
  VisibilityEnum,
} from './event.entity.js';

const EventPeriodEnum = graphqlEnum('EventPeriod', ['UPCOMING', 'PAST']);
const InvolvementEnum = graphqlEnum('Involvement', ['TEAM', 'REGISTERED']);

@InputType()
export class EventFilter {
  @Field(() => String, { nullable: true }) search?: string | null;
  @Field(() => EventPeriodEnum, { nullable: true }) period?: keyof typeof EventPeriodEnum | null;
  @Field(() => InvolvementEnum, { nullable: true }) involvement?: keyof typeof InvolvementEnum | null;
  @Field(() => DisplayStatusEnum, { nullable: true }) status?: DisplayStatus | null;
  @Field(() => LevelEnum, { nullable: true }) difficulty?: Level | null;
  @Field(() => [String], { nullable: true }) tags?: string[] | null;
  @Field(() => Int, { nullable: true }) minPriceCents?: number | null;
  @Field(() => Int, { nullable: true }) maxPriceCents?: number | null;
  @Field(() => String, { nullable: true }) location?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) from?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) to?: string | null;
}

@InputType()
abstract class OptionalEventFields {
  @Field(() => String, { nullable: true }) description?: string | null;
  @Field(() => Date, { nullable: true }) eventDate?: Date | null;
  @Field(() => String, { nullable: true }) timeZone?: string | null;
  @Field(() => Int, { nullable: true }) durationHours?: number | null;
  @Field(() => String, { nullable: true }) location?: string | null;
  @Field(() => LevelEnum, { nullable: true }) difficulty?: Level | null;
  @Field(() => [String], { nullable: true }) tags?: string[] | null;
  @Field(() => Int, { nullable: true }) priceCents?: number | null;
  @Field(() => Int, { nullable: true }) maxParticipants?: number | null;
  @Field(() => VisibilityEnum, { nullable: true }) visibility?: Visibility | null;
  @Field(() => Int, { nullable: true }) minParticipants?: number | null;
  @Field(() => String, { nullable: true }) theme?: string | null;
  @Field(() => String, { nullable: true }) specialRequirements?: string | null;
  @Field(() => String, { nullable: true }) equipmentProvided?: string | null;
  @Field(() => String, { nullable: true }) cancellationPolicy?: string | null;
  @Field(() => Int, { nullable: true }) freeCancellationHours?: number | null;
  @Field(() => Date, { nullable: true }) registrationDeadline?: Date | null;
}

@InputType()
export class CreateEventInput extends OptionalEventFields {
  @Field(() => String) title!: string;
}

@InputType()
export class DuplicateEventInput extends OptionalEventFields {
  @Field(() => String, { nullable: true }) title?: string | null;
}

@InputType()
export class UpdateEventInput extends OptionalEventFields {
  @Field(() => Boolean, { nullable: true }) notifyRegistrants?: boolean | null;
  @Field(() => Date, { nullable: true }) registrationOpensAt?: Date | null;
  @Field(() => RegistrationModeEnum, { nullable: true }) registrationMode?: RegistrationMode | null;
  @Field(() => Boolean, { nullable: true }) hasWaitingList?: boolean | null;
  @Field(() => Boolean, { nullable: true }) offersPaused?: boolean | null;
  @Field(() => Int, { nullable: true }) minimumAge?: number | null;
  @Field(() => [String], { nullable: true }) contentWarnings?: string[] | null;
  @Field(() => Date, { nullable: true }) changesDeadline?: Date | null;
  @Field(() => Int, { nullable: true }) sensitiveRetentionDays?: number | null;
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) title?: string | null;
  @Field(() => EventStatusEnum, { nullable: true }) status?: EventStatus | null;
}
