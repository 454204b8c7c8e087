import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { forgetSession } from '../accounts/index.js';
import { deleteAccount, removeChild } from './erase-user.js';
import { exportMyData } from './export-data.js';

@Resolver()
export class PrivacyResolver {
  @Mutation(() => String)
  exportMyData(@Ctx() ctx: RequestContext, @Arg('password', () => String) password: string): Promise<string> {
    return exportMyData(ctx, password);
  }

  @Mutation(() => Boolean)
  async deleteAccount(
    @Ctx() ctx: RequestContext,
    @Arg('password', () => String) password: string,
  ): Promise<boolean> {
    await deleteAccount(ctx, password);
    forgetSession(ctx);
    return true;
  }

  @Mutation(() => Boolean)
  async removeChild(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<boolean> {
    await ctx.transaction((tx) => removeChild(tx, id));
    return true;
  }
}
