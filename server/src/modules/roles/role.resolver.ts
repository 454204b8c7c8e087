import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { hasPermission } from '../../kernel/access.js';
import { listLoader } from '../../kernel/loaders.js';
import { RequestContext } from '../../kernel/request-context.js';
import { type Role, ROLES } from '../../kernel/viewer.js';
import { Account, presentSession, SessionPayload, SignUpInput, User } from '../accounts/index.js';
import { readSiteSettings } from '../settings/index.js';
import { createFirstSuperadmin } from './first-superadmin.js';
import { loadGrants } from './grants.js';
import { Permission } from './permissions/permission.entity.js';
import { RoleEnum } from './role-grant.entity.js';

const loadPermissions = listLoader(
  (ctx) => ctx.db.find(Permission, { order: { key: 'ASC' } }),
  () => 'all',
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

  @FieldResolver(() => [String], { nullable: true })
  async permissions(@Root() user: User, @Ctx() ctx: RequestContext): Promise<string[] | null> {
    const viewer = ctx.requireViewer();
    if (user.id !== viewer.id) return null;
    return (await loadPermissions(ctx, 'all'))
      .map(({ key }) => key)
      .filter((key) => hasPermission(viewer, key));
  }
}

@Resolver(() => Account)
export class AdminAccountResolver {
  @FieldResolver(() => Boolean)
  async needsSecondFactor(@Root() account: Account, @Ctx() ctx: RequestContext): Promise<boolean> {
    const isAdmin = (await loadGrants(ctx, account.id)).some(({ role }) => role !== 'ORGANIZER');
    return isAdmin && (await readSiteSettings(ctx, ['adminsNeedSecondFactor'])).adminsNeedSecondFactor;
  }
}
