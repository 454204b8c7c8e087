import { Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { Account, ownAccount } from '../../accounts/index.js';
import { GameEvent } from '../../events/index.js';
import { calendarFeedUrl, renewCalendarFeed, revokeCalendarFeed } from './calendar-feed.js';
import { eventCalendarPath } from './event-calendar.js';

@Resolver(() => Account)
export class CalendarFeedResolver {
  @Mutation(() => Account)
  async renewCalendarFeed(@Ctx() ctx: RequestContext): Promise<Account> {
    await renewCalendarFeed(ctx);
    return ownAccount(ctx);
  }

  @Mutation(() => Account)
  async revokeCalendarFeed(@Ctx() ctx: RequestContext): Promise<Account> {
    await revokeCalendarFeed(ctx);
    return ownAccount(ctx);
  }

  @FieldResolver(() => String, { nullable: true })
  calendarFeedUrl(@Root() account: Account, @Ctx() ctx: RequestContext): Promise<string | null> {
    return calendarFeedUrl(ctx, account.id);
  }
}

@Resolver(() => GameEvent)
export class EventCalendarResolver {
  @FieldResolver(() => String, { nullable: true })
  calendarUrl(@Root() event: GameEvent, @Ctx() ctx: RequestContext): string | null {
    return eventCalendarPath(ctx, event);
  }
}
