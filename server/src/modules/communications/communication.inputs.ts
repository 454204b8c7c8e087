import { Field, ID, InputType, Int } from 'type-graphql';
import { SegmentInput } from './audience/segment.js';
import {
  type MessageFormat,
  MessageFormatEnum,
  type RecipientType,
  RecipientTypeEnum,
} from './communication.entity.js';

@InputType()
class ScheduleInput {
  @Field(() => Date, { nullable: true }) at?: Date | null;
  @Field(() => Int, { nullable: true }) daysBefore?: number | null;
  @Field(() => String, { nullable: true }) time?: string | null;
}

@InputType()
export class SendCommunicationInput {
  @Field(() => ID, { nullable: true }) eventId?: string | null;
  @Field(() => RecipientTypeEnum) recipientType!: RecipientType;
  @Field(() => String) subject!: string;
  @Field(() => String) content!: string;
  @Field(() => Boolean, { nullable: true }) isUrgent?: boolean | null;
  @Field(() => ID, { nullable: true }) id?: string | null;
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => MessageFormatEnum, { nullable: true }) format?: MessageFormat | null;
  @Field(() => String, { nullable: true }) smsText?: string | null;
  @Field(() => [ID], { nullable: true }) userIds?: string[] | null;
  @Field(() => SegmentInput, { nullable: true }) segment?: SegmentInput | null;
  @Field(() => Boolean, { nullable: true }) includesTeam?: boolean | null;
  @Field(() => ScheduleInput, { nullable: true }) schedule?: ScheduleInput | null;
  @Field(() => ID, { nullable: true }) campaignId?: string | null;
  @Field(() => Boolean, { nullable: true }) isUndoable?: boolean | null;
}
