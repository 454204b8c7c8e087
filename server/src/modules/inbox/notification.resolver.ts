import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { Any } from 'typeorm';
import { fetchPage, type Page, PageArgs, pageType } from '../../kernel/paging.js';
import { RequestContext } from '../../kernel/request-context.js';
import { isId } from '../../kernel/validation.js';
import { Notification } from './notification.entity.js';
import { ownUnreadCounts, UnreadCounts } from './unread-counts.js';

const NotificationPage = pageType('NotificationPage', Notification);

@Resolver(() => UnreadCounts)
export class NotificationResolver {
  @Query(() => NotificationPage)
  notifications(
    @Ctx() ctx: RequestContext,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<Notification>> {
    const query = ctx.db
      .createQueryBuilder(Notification, 'notification')
      .where({ userId: ctx.requireViewer().id })
      .orderBy('notification.createdAt', 'DESC');
    return fetchPage(query, paging);
  }

  @Query(() => UnreadCounts)
  unread(@Ctx() ctx: RequestContext): UnreadCounts {
    return ownUnreadCounts(ctx);
  }

  @Mutation(() => UnreadCounts)
  async markNotificationsRead(
    @Ctx() ctx: RequestContext,
    @Arg('ids', () => [ID], { nullable: true }) ids?: string[] | null,
  ): Promise<UnreadCounts> {
    const own = { userId: ctx.requireViewer().id, isRead: false };
    await ctx.db.update(Notification, ids ? { ...own, id: Any(ids.filter(isId)) } : own, { isRead: true });
    return ownUnreadCounts(ctx);
  }

  @FieldResolver(() => Int, { name: 'notifications' })
  unreadNotifications(@Root() counts: UnreadCounts, @Ctx() ctx: RequestContext): Promise<number> {
    return ctx.db.countBy(Notification, { userId: counts.id, isRead: false });
  }
}
