import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { forgetSession } from '../accounts/index.js';
import { deleteAccount } from './delete-account.js';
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
}
