import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Page, PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { GameEvent, loadEvent } from '../../events/index.js';
import { ownUnreadCounts, UnreadCounts } from '../../inbox/index.js';
import {
  Announcement,
  countUnreadAnnouncements,
  listAnnouncements,
  markAnnouncementsRead,
} from './announcements.js';

const AnnouncementPage = pageType('AnnouncementPage', Announcement);

@Resolver(() => Announcement)
export class AnnouncementResolver {
  @Query(() => AnnouncementPage)
  announcements(
    @Ctx() ctx: RequestContext,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<Announcement>> {
    return listAnnouncements(ctx, paging);
  }

  @FieldResolver(() => User)
  sender(@Root() announcement: Announcement, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, announcement.senderId);
  }

  @FieldResolver(() => User, { nullable: true })
  async child(@Root() { userId }: Announcement, @Ctx() ctx: RequestContext): Promise<User | null> {
    return userId === ctx.viewer?.id ? null : loadUser(ctx, userId);
  }

  @FieldResolver(() => GameEvent, { nullable: true })
  async event(@Root() { eventId }: Announcement, @Ctx() ctx: RequestContext): Promise<GameEvent | null> {
    return eventId === null ? null : loadEvent(ctx, eventId);
  }
}

@Resolver(() => UnreadCounts)
export class UnreadAnnouncementsResolver {
  @Mutation(() => UnreadCounts)
  async markAnnouncementsRead(
    @Ctx() ctx: RequestContext,
    @Arg('ids', () => [ID], { nullable: true }) ids?: string[] | null,
  ): Promise<UnreadCounts> {
    await markAnnouncementsRead(ctx, ids);
    return ownUnreadCounts(ctx);
  }

  @FieldResolver(() => Int)
  announcements(@Ctx() ctx: RequestContext): Promise<number> {
    return countUnreadAnnouncements(ctx);
  }
}
