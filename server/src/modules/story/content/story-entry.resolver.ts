import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { entries, StoryEntry } from './story-entry.entity.js';
import { loadEventEntries } from './story-entry.loaders.js';
import {
  createStoryEntry,
  CreateStoryEntryInput,
  updateStoryEntry,
  UpdateStoryEntryInput,
} from './write-story-entry.js';

@Resolver(() => GameEvent)
export class StoryEntryResolver {
  @Mutation(() => StoryEntry)
  createStoryEntry(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => CreateStoryEntryInput) input: CreateStoryEntryInput,
  ): Promise<StoryEntry> {
    return ctx.transaction((tx) => createStoryEntry(tx, eventId, input));
  }

  @Mutation(() => StoryEntry)
  updateStoryEntry(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateStoryEntryInput) input: UpdateStoryEntryInput,
  ): Promise<StoryEntry> {
    return ctx.transaction((tx) => updateStoryEntry(tx, id, input));
  }

  @Mutation(() => GameEvent)
  deleteStoryEntry(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => entries.delete(tx, id));
  }

  @FieldResolver(() => [StoryEntry], { nullable: true })
  storyEntries(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<StoryEntry[]> {
    return loadEventEntries(ctx, id);
  }
}
