import { Field, ID, ObjectType } from 'type-graphql';
import type { Context } from '../../kernel/context.js';

/** Each module that has something to read adds its own count. */
@ObjectType()
export class UnreadCounts {
  @Field(() => ID) id!: string;
}

export function ownUnreadCounts(ctx: Context): UnreadCounts {
  return { id: ctx.requireViewer().id };
}
