import { Ctx, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { GameEvent } from '../events/index.js';
import { loadEventCharacters, loadEventIntrigues } from '../story/index.js';

const POINTS_PER_SECTION = 20;

/** A view over the story's own rows: it stores nothing. */
@ObjectType()
class UltimateAIContent {
  eventId!: string;
}

@Resolver(() => UltimateAIContent)
export class UltimateAIContentResolver {
  @FieldResolver(() => Int, { nullable: true })
  async enrichmentScore(@Root() { eventId }: UltimateAIContent, @Ctx() ctx: RequestContext): Promise<number> {
    const sections = await Promise.all([loadEventCharacters(ctx, eventId), loadEventIntrigues(ctx, eventId)]);
    return POINTS_PER_SECTION * sections.filter((rows) => rows.length > 0).length;
  }
}

@Resolver(() => GameEvent)
export class EventEnrichmentResolver {
  @FieldResolver(() => UltimateAIContent)
  ultimateAIContent(@Root() event: GameEvent): UltimateAIContent {
    return { eventId: event.id };
  }
}
