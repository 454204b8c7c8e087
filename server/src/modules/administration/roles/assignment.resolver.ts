import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { hasPermission } from '../../../kernel/access.js';
import { type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { GameEvent, loadEvent } from '../../events/index.js';
import { loadGrants, rankRefusal } from '../../roles/index.js';
import {
  listAssignments,
  readRoleOverview,
  RoleAssignment,
  RoleAssignmentFilter,
  RoleOverview,
} from './assignments.js';
import { revokeRefusal } from './role-rules.js';

const RoleAssignmentPage = pageType('RoleAssignmentPage', RoleAssignment);

@Resolver(() => RoleAssignment)
export class AssignmentResolver {
  @Query(() => RoleOverview)
  roleOverview(@Ctx() ctx: RequestContext): Promise<RoleOverview> {
    return readRoleOverview(ctx);
  }

  @Query(() => RoleAssignmentPage)
  roleAssignments(
    @Ctx() ctx: RequestContext,
    @Arg('filter', () => RoleAssignmentFilter, { nullable: true })
    filter: RoleAssignmentFilter | null | undefined,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<RoleAssignment>> {
    return listAssignments(ctx, filter ?? {}, paging);
  }

  @FieldResolver(() => User)
  user(@Root() { userId }: RoleAssignment, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, userId);
  }

  @FieldResolver(() => GameEvent, { nullable: true })
  async event(@Root() { eventId }: RoleAssignment, @Ctx() ctx: RequestContext): Promise<GameEvent | null> {
    return eventId ? loadEvent(ctx, eventId) : null;
  }

  @FieldResolver(() => Boolean)
  async viewerCanRevoke(
    @Root() { userId, role, context }: RoleAssignment,
    @Ctx() ctx: RequestContext,
  ): Promise<boolean> {
    const viewer = ctx.requireViewer();
    const grants = await loadGrants(ctx, userId);
    if (role === 'OWNER' || !hasPermission(viewer, 'users.read')) return false;
    const isInTeam = context === 'EVENT' || role === 'GAME_MASTER';
    return !(isInTeam ? rankRefusal(viewer, userId, grants) : revokeRefusal(viewer, userId, grants, role));
  }
}
