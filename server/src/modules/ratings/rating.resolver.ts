import { Arg, Ctx, Field, FieldResolver, ID, InputType, Int, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { GameEvent } from '../events/index.js';
import { canRate, rateEvent } from './rate-event.js';
import { Rating } from './rating.entity.js';
import { loadOwnRating } from './rating.loaders.js';

@InputType()
class RateEventInput {
  @Field(() => Int) score!: number;
  @Field(() => String, { nullable: true }) review?: string | null;
}

@Resolver(() => GameEvent)
export class RatingResolver {
  @Mutation(() => GameEvent)
  rateEvent(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => RateEventInput) input: RateEventInput,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => rateEvent(tx, eventId, input));
  }

  @FieldResolver(() => Rating, { nullable: true })
  async myRating(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Rating | null> {
    return ctx.viewer && loadOwnRating(ctx, event.id);
  }

  @FieldResolver(() => Boolean)
  viewerCanRate(@Root() event: GameEvent, @Ctx() ctx: RequestContext): boolean {
    return canRate(ctx, event);
  }
}
