import { Field, InputType, Int } from 'type-graphql';
import { type RecipientType, RecipientTypeEnum } from '../communication.entity.js';
import { type TemplateType, TemplateTypeEnum } from './message-template.entity.js';

@InputType()
abstract class OptionalTemplateFields {
  @Field(() => TemplateTypeEnum, { nullable: true }) type?: TemplateType | null;
  @Field(() => Int, { nullable: true }) sendBeforeDays?: number | null;
  @Field(() => [RecipientTypeEnum], { nullable: true }) audiences?: RecipientType[] | null;
}

@InputType()
export class CreateMessageTemplateInput extends OptionalTemplateFields {
  @Field(() => String) title!: string;
  @Field(() => String) content!: string;
}

@InputType()
export class UpdateMessageTemplateInput extends OptionalTemplateFields {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) title?: string | null;
  @Field(() => String, { nullable: true }) content?: string | null;
}

@InputType()
export class CreateReminderInput {
  @Field(() => String) message!: string;
  @Field(() => Int) daysBefore!: number;
  @Field(() => Boolean, { nullable: true }) isAutomated?: boolean | null;
}

@InputType()
export class UpdateReminderInput {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) message?: string | null;
  @Field(() => Int, { nullable: true }) daysBefore?: number | null;
  @Field(() => Boolean, { nullable: true }) isAutomated?: boolean | null;
}
