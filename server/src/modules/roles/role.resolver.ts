import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { Any } from 'typeorm';
import { listLoader } from '../../kernel/loaders.js';
import { RequestContext } from '../../kernel/request-context.js';
import { type Role, ROLES } from '../../kernel/viewer.js';
import { Account, presentSession, SessionPayload, SignUpInput, User } from '../accounts/index.js';
import { readSiteSettings } from '../settings/index.js';
import { createFirstSuperadmin } from './first-superadmin.js';
import { inForce } from './grants.js';
import { RoleEnum, RoleGrant } from './role-grant.entity.js';

const loadGrants = listLoader(
  (ctx, userIds) => ctx.db.findBy(RoleGrant, { userId: Any(userIds), ...inForce(ctx.now) }),
  (grant) => grant.userId,
);

@Resolver(() => User)
export class RoleResolver {
  @Mutation(() => SessionPayload)
  async createFirstSuperadmin(
    @Ctx() ctx: RequestContext,
    @Arg('token', () => String) token: string,
    @Arg('input', () => SignUpInput) input: SignUpInput,
  ): Promise<SessionPayload> {
    return presentSession(ctx, await createFirstSuperadmin(ctx, token, input, ctx.caller.userAgent));
  }

  @FieldResolver(() => [RoleEnum], { nullable: true })
  async roles(@Root() user: User, @Ctx() ctx: RequestContext): Promise<Role[]> {
    const grants = await loadGrants(ctx, user.id);
    return ROLES.filter((role) => role === 'PLAYER' || grants.some((grant) => grant.role === role));
  }
}

@Resolver(() => Account)
export class AdminAccountResolver {
  @FieldResolver(() => Boolean)
  async needsSecondFactor(@Root() account: Account, @Ctx() ctx: RequestContext): Promise<boolean> {
    const isAdmin = (await loadGrants(ctx, account.id)).some(({ role }) => role !== 'ORGANIZER');
    return isAdmin && (await readSiteSettings(ctx)).adminsNeedSecondFactor;
  }
}
