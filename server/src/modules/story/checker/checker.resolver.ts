import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { requireEvent } from '../../events/index.js';
import { checkStory, dismissFinding } from './check-story.js';
import { StoryFinding } from './finding.js';

@Resolver()
export class CheckerResolver {
  @Query(() => [StoryFinding])
  async storyFindings(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
  ): Promise<StoryFinding[]> {
    return checkStory(ctx, await requireEvent(ctx, eventId));
  }

  @Mutation(() => [StoryFinding])
  async dismissFinding(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('key', () => String) key: string,
    @Arg('isDismissed', () => Boolean, { defaultValue: true }) isDismissed: boolean,
  ): Promise<StoryFinding[]> {
    return checkStory(ctx, await ctx.transaction((tx) => dismissFinding(tx, eventId, key, isDismissed)));
  }
}
