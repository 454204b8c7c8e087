import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { type Page, PageArgs, pageType } from '../../kernel/paging.js';
import { RequestContext } from '../../kernel/request-context.js';
import { loadUser, User } from '../accounts/index.js';
import { requireEvent } from '../events/index.js';
import { EventChange, readHistory } from './history/read-history.js';
import { listTeamTasks, TeamTask } from './team-tasks.js';

const EventChangePage = pageType('EventChangePage', EventChange);

@Resolver(() => EventChange)
export class ManagementResolver {
  @Query(() => [TeamTask])
  async teamTasks(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
  ): Promise<TeamTask[]> {
    return listTeamTasks(ctx, await requireEvent(ctx, eventId));
  }

  @Query(() => EventChangePage)
  async eventHistory(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Args(() => PageArgs) paging: PageArgs,
    @Arg('registrationId', () => ID, { nullable: true }) registrationId?: string | null,
  ): Promise<Page<EventChange>> {
    return readHistory(ctx, await requireEvent(ctx, eventId), paging, registrationId);
  }

  @FieldResolver(() => User, { nullable: true })
  async actor(@Root() { actorId }: EventChange, @Ctx() ctx: RequestContext): Promise<User | null> {
    return actorId === null ? null : loadUser(ctx, actorId);
  }
}
