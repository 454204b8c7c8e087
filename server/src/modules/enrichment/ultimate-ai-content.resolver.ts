import { Ctx, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { loadPlannedKinds } from '../communications/index.js';
import { GameEvent } from '../events/index.js';
import { loadStory } from '../story/index.js';
import { Completeness, completenessOf, type Content, enrichmentScoreOf } from './completeness.js';

async function loadContent(ctx: RequestContext, eventId: string): Promise<Content> {
  const [story, planned] = await Promise.all([loadStory(ctx, eventId), loadPlannedKinds(ctx, eventId)]);
  const kinds = planned.map(({ kind }) => kind);
  return { ...story, hasTemplates: kinds.includes('TEMPLATE'), hasReminders: kinds.includes('REMINDER') };
}

/** A view over the story's own rows: it stores nothing. */
@ObjectType()
class UltimateAIContent {
  eventId!: string;
}

@Resolver(() => UltimateAIContent)
export class UltimateAIContentResolver {
  @FieldResolver(() => Int, { nullable: true })
  async enrichmentScore(@Root() { eventId }: UltimateAIContent, @Ctx() ctx: RequestContext): Promise<number> {
    return enrichmentScoreOf(await loadContent(ctx, eventId));
  }

  @FieldResolver(() => Completeness, { nullable: true })
  async completeness(
    @Root() { eventId }: UltimateAIContent,
    @Ctx() ctx: RequestContext,
  ): Promise<Completeness> {
    return completenessOf(await loadContent(ctx, eventId));
  }
}

@Resolver(() => GameEvent)
export class EventEnrichmentResolver {
  @FieldResolver(() => UltimateAIContent)
  ultimateAIContent(@Root() event: GameEvent): UltimateAIContent {
    return { eventId: event.id };
  }
}
