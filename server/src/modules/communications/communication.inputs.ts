import { Field, ID, InputType } from 'type-graphql';
import { type RecipientType, RecipientTypeEnum } from './communication.entity.js';

@InputType()
export class SendCommunicationInput {
  @Field(() => ID, { nullable: true }) eventId?: string | null;
  @Field(() => RecipientTypeEnum) recipientType!: RecipientType;
  @Field(() => String) subject!: string;
  @Field(() => String) content!: string;
  @Field(() => Boolean, { nullable: true }) isUrgent?: boolean | null;
}
