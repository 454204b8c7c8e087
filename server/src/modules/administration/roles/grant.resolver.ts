import { Arg, Args, ArgsType, Ctx, Field, ID, Mutation, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import type { Role } from '../../../kernel/viewer.js';
import { confirmPassword } from '../../accounts/index.js';
import { RoleEnum } from '../../roles/index.js';
import { type TeamRole, TeamRoleEnum } from '../../teams/index.js';
import { findLiveUser } from '../users/lock-target.js';
import { ManagedUser } from '../users/managed-user.js';
import { grantEventRole, revokeEventRole } from './event-roles.js';
import { giveRole, takeRole } from './platform-roles.js';
import { isAdminRole } from './role-rules.js';

@ArgsType()
class RoleArgs {
  @Field(() => ID) userId!: string;
  @Field(() => RoleEnum) role!: Role;
  @Field(() => String) reason!: string;
  @Field(() => String, { nullable: true }) password?: string | null;
}

@ArgsType()
class PlaceArgs {
  @Field(() => ID) userId!: string;
  @Field(() => ID) eventId!: string;
  @Field(() => String) reason!: string;
}

/** Anyone else is refused whatever they type. */
async function confirmIfCritical(ctx: RequestContext, { role, password }: RoleArgs): Promise<void> {
  if (isAdminRole(role) && ctx.requireViewer().roles.has('SUPERADMIN')) await confirmPassword(ctx, password);
}

@Resolver()
export class GrantResolver {
  @Mutation(() => ManagedUser)
  async grantRole(
    @Ctx() ctx: RequestContext,
    @Args(() => RoleArgs) args: RoleArgs,
    @Arg('endsAt', () => Date, { nullable: true }) endsAt?: Date | null,
  ): Promise<ManagedUser> {
    await confirmIfCritical(ctx, args);
    await ctx.transaction((tx) => giveRole(tx, { ...args, endsAt }));
    return findLiveUser(ctx, args.userId);
  }

  @Mutation(() => ManagedUser, { nullable: true })
  async revokeRole(
    @Ctx() ctx: RequestContext,
    @Args(() => RoleArgs) args: RoleArgs,
  ): Promise<ManagedUser | null> {
    await confirmIfCritical(ctx, args);
    await ctx.transaction((tx) => takeRole(tx, args));
    return args.userId === ctx.viewer?.id ? null : findLiveUser(ctx, args.userId);
  }

  @Mutation(() => ManagedUser)
  async grantEventRole(
    @Ctx() ctx: RequestContext,
    @Args(() => PlaceArgs) args: PlaceArgs,
    @Arg('role', () => TeamRoleEnum) role: TeamRole,
  ): Promise<ManagedUser> {
    await ctx.transaction((tx) => grantEventRole(tx, args, role));
    return findLiveUser(ctx, args.userId);
  }

  @Mutation(() => ManagedUser)
  async revokeEventRole(
    @Ctx() ctx: RequestContext,
    @Args(() => PlaceArgs) args: PlaceArgs,
  ): Promise<ManagedUser> {
    await ctx.transaction((tx) => revokeEventRole(tx, args));
    return findLiveUser(ctx, args.userId);
  }
}
