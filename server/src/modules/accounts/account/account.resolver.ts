import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { unhurried } from '../credentials/unhurried.js';
import { forgetSession } from '../sessions/present-session.js';
import { type MailTopic, MailTopicEnum, User } from '../users/user.entity.js';
import { Account, ownAccount } from './account.js';
import { confirmEmailChange, emailChangeLink, requestEmailChange } from './change-email.js';
import { changePassword, requestPasswordReset, resetLink, resetPassword } from './change-password.js';
import { deactivateAccount } from './deactivate-account.js';

@Resolver(() => Account)
export class AccountResolver {
  @Query(() => Account)
  account(@Ctx() ctx: RequestContext): Promise<Account> {
    return ownAccount(ctx);
  }

  @Query(() => Boolean)
  isResetLinkValid(@Ctx() ctx: RequestContext, @Arg('token', () => String) token: string): Promise<boolean> {
    return resetLink.isValid(ctx, token);
  }

  @Mutation(() => Boolean)
  requestPasswordReset(
    @Ctx() ctx: RequestContext,
    @Arg('email', () => String) email: string,
  ): Promise<boolean> {
    return unhurried(ctx.transaction((tx) => requestPasswordReset(tx, { email })));
  }

  @Mutation(() => Boolean)
  async resetPassword(
    @Ctx() ctx: RequestContext,
    @Arg('token', () => String) token: string,
    @Arg('newPassword', () => String) newPassword: string,
  ): Promise<boolean> {
    await resetPassword(ctx, token, newPassword);
    return true;
  }

  @Mutation(() => Account)
  async changePassword(
    @Ctx() ctx: RequestContext,
    @Arg('password', () => String) password: string,
    @Arg('newPassword', () => String) newPassword: string,
  ): Promise<Account> {
    await changePassword(ctx, { password, newPassword, sessionId: ctx.requireSessionId() });
    return ownAccount(ctx);
  }

  @Mutation(() => Account)
  async requestEmailChange(
    @Ctx() ctx: RequestContext,
    @Arg('password', () => String) password: string,
    @Arg('newEmail', () => String) newEmail: string,
  ): Promise<Account> {
    await requestEmailChange(ctx, { password, newEmail });
    return ownAccount(ctx);
  }

  @Mutation(() => Boolean)
  async confirmEmailChange(
    @Ctx() ctx: RequestContext,
    @Arg('token', () => String) token: string,
  ): Promise<boolean> {
    await ctx.transaction((tx) => confirmEmailChange(tx, token));
    return true;
  }

  @Mutation(() => Boolean)
  async deactivateAccount(
    @Ctx() ctx: RequestContext,
    @Arg('password', () => String) password: string,
  ): Promise<boolean> {
    await deactivateAccount(ctx, password);
    forgetSession(ctx);
    return true;
  }

  @Mutation(() => Account)
  async setMutedMailTopics(
    @Ctx() ctx: RequestContext,
    @Arg('topics', () => [MailTopicEnum]) topics: MailTopic[],
  ): Promise<Account> {
    await ctx.db.update(User, ctx.requireViewer().id, { mutedMailTopics: [...new Set(topics)] });
    return ownAccount(ctx);
  }

  @FieldResolver(() => String, { nullable: true })
  async pendingEmail(@Root() account: Account, @Ctx() ctx: RequestContext): Promise<string | null> {
    return (await emailChangeLink.pendingFor(ctx, account.id))?.email ?? null;
  }
}
