import { Field, ID, ObjectType } from 'type-graphql';
import type { RequestContext } from '../../../kernel/request-context.js';
import { type MailTopic, MailTopicEnum, User } from '../users/user.entity.js';

/** The side of a user that only they see. */
@ObjectType()
export class Account {
  @Field(() => ID) id!: string;
  @Field(() => String) email!: string | null;
  @Field(() => Date) createdAt!: Date;
  @Field(() => [MailTopicEnum]) mutedMailTopics!: MailTopic[];
}

export function ownAccount(ctx: RequestContext): Promise<Account> {
  return ctx.db.findOneByOrFail(User, { id: ctx.requireViewer().id });
}
