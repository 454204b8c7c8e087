import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { type Page, PageArgs } from '../../kernel/paging.js';
import { RequestContext } from '../../kernel/request-context.js';
import { GameEvent, requireEvent } from '../events/index.js';
import { loadStory } from './find-stories.js';
import { readTextHistory, TextRevisionPage } from './history/read-text-history.js';
import type { TextRevision } from './history/text-revision.entity.js';
import { reorderItems } from './reorder-items.js';
import { searchStory, StoryHit } from './text/search-story.js';
import { DeletedStoryItem, findDeletedItems, restoreStoryItem, STORY_LISTS } from './trash.js';

/** What concerns items of any kind. */
@Resolver()
export class StoryResolver {
  @Query(() => [StoryHit])
  async searchStory(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('text', () => String) text: string,
  ): Promise<StoryHit[]> {
    await requireEvent(ctx, eventId);
    return searchStory(await loadStory(ctx, eventId), text);
  }

  @Query(() => TextRevisionPage)
  async textHistory(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('itemId', () => ID) itemId: string,
    @Args(() => PageArgs) paging: PageArgs,
  ): Promise<Page<TextRevision>> {
    await requireEvent(ctx, eventId);
    return readTextHistory(ctx, eventId, itemId, paging);
  }

  @Query(() => [DeletedStoryItem])
  async storyTrash(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
  ): Promise<DeletedStoryItem[]> {
    await requireEvent(ctx, eventId);
    return findDeletedItems(ctx, eventId);
  }

  @Mutation(() => GameEvent)
  restoreStoryItem(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('id', () => ID) id: string,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => restoreStoryItem(tx, eventId, id));
  }

  @Mutation(() => GameEvent)
  reorderStory(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('ids', () => [ID]) ids: string[],
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => reorderItems(tx, eventId, ids, STORY_LISTS));
  }
}
