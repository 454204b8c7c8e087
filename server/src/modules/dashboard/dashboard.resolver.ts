import { Ctx, FieldResolver, Float, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { GameEvent } from '../events/index.js';
import { contactsInState } from '../people/index.js';
import { Rating } from '../ratings/index.js';
import { recommendEvents, seatedEvents } from './played-events.js';
import { listTasks, Task } from './tasks.js';

@ObjectType()
class PlayerDashboard {
  userId!: string;
}

@Resolver(() => PlayerDashboard)
export class DashboardResolver {
  @Query(() => PlayerDashboard)
  playerDashboard(@Ctx() ctx: RequestContext): PlayerDashboard {
    return { userId: ctx.requireViewer().id };
  }

  @FieldResolver(() => Int)
  upcomingEventCount(@Ctx() ctx: RequestContext): Promise<number> {
    return seatedEvents(ctx, 'UPCOMING').getCount();
  }

  @FieldResolver(() => Int)
  pastEventCount(@Ctx() ctx: RequestContext): Promise<number> {
    return seatedEvents(ctx, 'PAST').getCount();
  }

  @FieldResolver(() => Int)
  contactCount(@Ctx() ctx: RequestContext): Promise<number> {
    return contactsInState(ctx, 'CONTACT').getCount();
  }

  @FieldResolver(() => Float, { nullable: true })
  averageRating(@Root() { userId }: PlayerDashboard, @Ctx() ctx: RequestContext): Promise<number | null> {
    return ctx.db.average(Rating, 'score', { userId });
  }

  @FieldResolver(() => [Task])
  tasks(@Ctx() ctx: RequestContext): Promise<Task[]> {
    return listTasks(ctx);
  }

  @FieldResolver(() => [GameEvent])
  recommendations(@Ctx() ctx: RequestContext): Promise<GameEvent[]> {
    return recommendEvents(ctx);
  }
}
