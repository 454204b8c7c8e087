import { Ctx, Field, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { eventAbilitiesOf, GameEvent } from '../events/index.js';
import { loadScoreCounts } from '../ratings/index.js';
import { RegistrationStatusEnum } from '../registrations/index.js';
import { daysRemaining, participationRate } from './figures.js';
import { recommend, Recommendation } from './recommendations.js';
import {
  loadMoneyTrace,
  loadRegistrationDays,
  loadStatusCounts,
  RegistrationDay,
  StatusCount,
} from './stats.loaders.js';

@ObjectType()
class ScoreCount {
  @Field(() => Int) score!: number;
  @Field(() => Int) count!: number;
}

@Resolver(() => GameEvent)
export class EventStatsResolver {
  @FieldResolver(() => Int, { nullable: true })
  daysRemaining(@Root() event: GameEvent, @Ctx() ctx: RequestContext): number | null {
    return daysRemaining(event, ctx.now);
  }

  @FieldResolver(() => Int, { nullable: true })
  participationRate(@Root() event: GameEvent): number | null {
    return participationRate(event);
  }

  @FieldResolver(() => [Recommendation])
  recommendations(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Recommendation[] {
    return eventAbilitiesOf(ctx.viewer, event.id).edit ? recommend(event, ctx.now) : [];
  }

  @FieldResolver(() => Boolean)
  async involvesMoney(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<boolean> {
    if (!eventAbilitiesOf(ctx.viewer, event.id).manageMoney) return false;
    return event.priceCents > 0 || (await loadMoneyTrace(ctx, event.id)) !== null;
  }

  @FieldResolver(() => [StatusCount], { nullable: true })
  async registrationsByStatus(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<StatusCount[]> {
    const counts = await loadStatusCounts(ctx, event.id);
    return Object.values(RegistrationStatusEnum).map(
      (status) => counts.find((row) => row.status === status) ?? { status, count: 0 },
    );
  }

  @FieldResolver(() => [RegistrationDay], { nullable: true })
  registrationsByDay(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<RegistrationDay[]> {
    return loadRegistrationDays(ctx, event.id);
  }

  @FieldResolver(() => [ScoreCount], { nullable: true })
  async ratingsByScore(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<ScoreCount[]> {
    const counts = await loadScoreCounts(ctx, event.id);
    return [1, 2, 3, 4, 5].map((score) => counts.find((row) => row.score === score) ?? { score, count: 0 });
  }
}
