import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { User } from '../../accounts/index.js';
import { ChildInput } from './child.input.js';
import { addChild, findChildren, updateChild } from './children.js';

@Resolver()
export class ChildResolver {
  @Query(() => [User])
  myChildren(@Ctx() ctx: RequestContext): Promise<User[]> {
    return findChildren(ctx);
  }

  @Mutation(() => User)
  addChild(@Ctx() ctx: RequestContext, @Arg('input', () => ChildInput) input: ChildInput): Promise<User> {
    return ctx.transaction((tx) => addChild(tx, input));
  }

  @Mutation(() => User)
  updateChild(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => ChildInput) input: ChildInput,
  ): Promise<User> {
    return ctx.transaction((tx) => updateChild(tx, id, input));
  }
}
