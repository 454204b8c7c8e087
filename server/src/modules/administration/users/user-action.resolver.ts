import { GraphQLLocalDate } from 'graphql-scalars';
import { Arg, Args, ArgsType, Ctx, Field, ID, InputType, Int, Mutation, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import {
  endUserSessions,
  inviteUser,
  resendUserVerification,
  resetUserSecondFactor,
} from './help-with-access.js';
import { findLiveUser } from './lock-target.js';
import { ManagedUser } from './managed-user.js';
import { mergeUnclaimedUser } from './merge-unclaimed-user.js';
import { editUser, eraseUser, exportUserData } from './personal-requests.js';
import { activateUser, suspendUser } from './suspension.js';

@InputType()
class InviteUserInput {
  @Field(() => String) firstName!: string;
  @Field(() => String) lastName!: string;
  @Field(() => String) email!: string;
  @Field(() => Boolean, { nullable: true }) isOrganizer?: boolean | null;
}

@InputType()
class EditUserInput {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String, { nullable: true }) firstName?: string | null;
  @Field(() => String, { nullable: true }) lastName?: string | null;
  @Field(() => String, { nullable: true }) username?: string | null;
  @Field(() => String, { nullable: true }) bio?: string | null;
  @Field(() => String, { nullable: true }) phone?: string | null;
  @Field(() => String, { nullable: true }) address?: string | null;
  @Field(() => GraphQLLocalDate, { nullable: true }) birthDate?: string | null;
}

@ArgsType()
class ActionArgs {
  @Field(() => ID) id!: string;
  @Field(() => String) reason!: string;
}

@ArgsType()
class CriticalArgs extends ActionArgs {
  @Field(() => String) password!: string;
}

@Resolver()
export class UserActionResolver {
  @Mutation(() => ManagedUser)
  async inviteUser(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => InviteUserInput) input: InviteUserInput,
  ): Promise<ManagedUser> {
    return findLiveUser(ctx, await ctx.transaction((tx) => inviteUser(tx, input)));
  }

  @Mutation(() => ManagedUser)
  async editUser(
    @Ctx() ctx: RequestContext,
    @Args(() => ActionArgs) { id, reason }: ActionArgs,
    @Arg('input', () => EditUserInput) input: EditUserInput,
  ): Promise<ManagedUser> {
    await ctx.transaction((tx) => editUser(tx, id, input, reason));
    return findLiveUser(ctx, id);
  }

  @Mutation(() => ManagedUser)
  async suspendUser(
    @Ctx() ctx: RequestContext,
    @Args(() => ActionArgs) { id, reason }: ActionArgs,
  ): Promise<ManagedUser> {
    await ctx.transaction((tx) => suspendUser(tx, id, reason));
    return findLiveUser(ctx, id);
  }

  @Mutation(() => ManagedUser)
  async activateUser(
    @Ctx() ctx: RequestContext,
    @Args(() => ActionArgs) { id, reason }: ActionArgs,
  ): Promise<ManagedUser> {
    await ctx.transaction((tx) => activateUser(tx, id, reason));
    return findLiveUser(ctx, id);
  }

  @Mutation(() => ManagedUser)
  async resendUserVerification(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
  ): Promise<ManagedUser> {
    await ctx.transaction((tx) => resendUserVerification(tx, id));
    return findLiveUser(ctx, id);
  }

  @Mutation(() => ManagedUser)
  async endUserSessions(
    @Ctx() ctx: RequestContext,
    @Args(() => ActionArgs) { id, reason }: ActionArgs,
  ): Promise<ManagedUser> {
    await ctx.transaction((tx) => endUserSessions(tx, id, reason));
    return findLiveUser(ctx, id);
  }

  @Mutation(() => ManagedUser)
  async resetUserSecondFactor(
    @Ctx() ctx: RequestContext,
    @Args(() => CriticalArgs) action: CriticalArgs,
  ): Promise<ManagedUser> {
    await resetUserSecondFactor(ctx, action);
    return findLiveUser(ctx, action.id);
  }

  @Mutation(() => ManagedUser)
  async mergeUnclaimedUser(
    @Ctx() ctx: RequestContext,
    @Args(() => ActionArgs) { id, reason }: ActionArgs,
    @Arg('intoId', () => ID) intoId: string,
  ): Promise<ManagedUser> {
    await ctx.transaction((tx) => mergeUnclaimedUser(tx, id, intoId, reason));
    return findLiveUser(ctx, intoId);
  }

  @Mutation(() => String)
  exportUserData(
    @Ctx() ctx: RequestContext,
    @Args(() => CriticalArgs) action: CriticalArgs,
  ): Promise<string> {
    return exportUserData(ctx, action);
  }

  @Mutation(() => ID)
  async eraseUser(
    @Ctx() ctx: RequestContext,
    @Args(() => CriticalArgs) action: CriticalArgs,
  ): Promise<string> {
    await eraseUser(ctx, action);
    return action.id;
  }
}
