import { Ctx, Field, FieldResolver, Float, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { hasTeamRights } from '../../kernel/access.js';
import { RequestContext } from '../../kernel/request-context.js';
import { loadUser, User } from '../accounts/index.js';
import { GameEvent } from '../events/index.js';
import { loadEventRatings, loadScoreCounts } from './rating.loaders.js';

/** With fewer, the average would give away what each person gave. */
const RATINGS_FOR_PUBLIC_AVERAGE = 3;

@ObjectType()
class Review {
  @Field(() => ID) id!: string;
  @Field(() => Int) score!: number;
  @Field(() => String, { nullable: true }) text!: string | null;
  @Field(() => Date) ratedAt!: Date;
  userId!: string;
}

@Resolver(() => Review)
export class ReviewResolver {
  @FieldResolver(() => User)
  author(@Root() { userId }: Review, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, userId);
  }
}

@Resolver(() => GameEvent)
export class EventReviewsResolver {
  @FieldResolver(() => Int)
  async ratingCount(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<number> {
    return (await loadScoreCounts(ctx, event.id)).reduce((sum, { count }) => sum + count, 0);
  }

  @FieldResolver(() => Float, { nullable: true })
  async averageRating(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<number | null> {
    const isTeam = hasTeamRights(ctx.viewer, event.id, 'GAME_MASTER');
    const total = await this.ratingCount(event, ctx);
    if (total < (isTeam ? 1 : RATINGS_FOR_PUBLIC_AVERAGE)) return null;
    return (
      (await loadScoreCounts(ctx, event.id)).reduce((sum, { score, count }) => sum + score * count, 0) / total
    );
  }

  @FieldResolver(() => [Review], { nullable: true })
  async reviews(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Review[]> {
    return (await loadEventRatings(ctx, event.id)).map((rating) => ({ ...rating, text: rating.review }));
  }
}
