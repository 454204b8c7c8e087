import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { fetchPage, type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { loadGrants } from '../grants.js';
import { rankRefusal } from '../protect-admins.js';
import { RoleRequest, StatusEnum } from './role-request.entity.js';
import { requestOrganizerRole, reviewRoleRequest } from './role-requests.js';

const RoleRequestPage = pageType('RoleRequestPage', RoleRequest);

@Resolver(() => RoleRequest)
export class RoleRequestResolver {
  @Query(() => RoleRequestPage)
  roleRequests(
    @Ctx() ctx: RequestContext,
    @Arg('status', () => StatusEnum, { defaultValue: 'PENDING' }) status: RoleRequest['status'],
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<RoleRequest>> {
    const query = ctx.db.createQueryBuilder(RoleRequest, 'request').where({ status });
    return fetchPage(query.orderBy('request.position', status === 'PENDING' ? 'ASC' : 'DESC'), paging);
  }

  @Query(() => RoleRequest, { nullable: true })
  myRoleRequest(@Ctx() ctx: RequestContext): Promise<RoleRequest | null> {
    return ctx.db.findOne(RoleRequest, {
      where: { userId: ctx.requireViewer().id },
      order: { position: 'DESC' },
    });
  }

  @Mutation(() => RoleRequest)
  requestOrganizerRole(
    @Ctx() ctx: RequestContext,
    @Arg('justification', () => String) justification: string,
  ): Promise<RoleRequest> {
    return ctx.transaction((tx) => requestOrganizerRole(tx, justification));
  }

  @Mutation(() => RoleRequest)
  reviewRoleRequest(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('isApproved', () => Boolean) isApproved: boolean,
    @Arg('notes', () => String, { nullable: true }) notes?: string | null,
  ): Promise<RoleRequest> {
    return ctx.transaction((tx) => reviewRoleRequest(tx, id, isApproved, notes));
  }

  @FieldResolver(() => Boolean)
  async viewerCanReview(
    @Root() { userId, status }: RoleRequest,
    @Ctx() ctx: RequestContext,
  ): Promise<boolean> {
    return status === 'PENDING' && !rankRefusal(ctx.requireViewer(), userId, await loadGrants(ctx, userId));
  }

  @FieldResolver(() => User)
  user(@Root() { userId }: RoleRequest, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, userId);
  }
}
