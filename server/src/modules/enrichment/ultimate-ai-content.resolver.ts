import { Ctx, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../kernel/request-context.js';
import { loadPlannedKinds } from '../communications/index.js';
import { GameEvent, requireEvent } from '../events/index.js';
import { loadTiers } from '../registrations/index.js';
import { loadEventCharacters, loadStory } from '../story/index.js';
import { Completeness, completenessOf, type Content, enrichmentScoreOf } from './completeness.js';
import { type Headcount, headcountOf, missingCharacters } from './game/headcount.js';
import { loadOpenProposals } from './proposals/find-proposals.js';
import { Proposal } from './proposals/proposal.entity.js';
import { loadProvenance } from './proposals/provenance.js';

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

async function loadHeadcount(ctx: RequestContext, eventId: string): Promise<Headcount> {
  return headcountOf(await requireEvent(ctx, eventId), await loadTiers(ctx, eventId));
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

  @FieldResolver(() => Boolean, { nullable: true })
  async isEnriched(
    @Root() { eventId }: UltimateAIContent,
    @Ctx() ctx: RequestContext,
  ): Promise<boolean | undefined> {
    return (await loadProvenance(ctx, eventId))?.isEnriched;
  }

  @FieldResolver(() => Date, { nullable: true })
  async lastGeneratedAt(
    @Root() { eventId }: UltimateAIContent,
    @Ctx() ctx: RequestContext,
  ): Promise<Date | null> {
    return (await loadProvenance(ctx, eventId))?.lastGeneratedAt ?? null;
  }

  @FieldResolver(() => Int, { nullable: true })
  async generatedCharacterCount(
    @Root() { eventId }: UltimateAIContent,
    @Ctx() ctx: RequestContext,
  ): Promise<number | undefined> {
    return (await loadProvenance(ctx, eventId))?.characterCount;
  }

  @FieldResolver(() => Int, { nullable: true })
  async playerCount(@Root() { eventId }: UltimateAIContent, @Ctx() ctx: RequestContext): Promise<number> {
    return (await loadHeadcount(ctx, eventId)).playerCount;
  }

  @FieldResolver(() => Int, { nullable: true })
  async nonPlayerCount(@Root() { eventId }: UltimateAIContent, @Ctx() ctx: RequestContext): Promise<number> {
    return (await loadHeadcount(ctx, eventId)).nonPlayerCount;
  }

  @FieldResolver(() => Int, { nullable: true })
  async missingCharacterCount(
    @Root() { eventId }: UltimateAIContent,
    @Ctx() ctx: RequestContext,
  ): Promise<number> {
    return missingCharacters(await loadHeadcount(ctx, eventId), await loadEventCharacters(ctx, eventId))
      .total;
  }

  @FieldResolver(() => [Proposal], { nullable: true })
  async openProposals(
    @Root() { eventId }: UltimateAIContent,
    @Ctx() ctx: RequestContext,
  ): Promise<Proposal[] | undefined> {
    return (await loadOpenProposals(ctx, eventId))?.proposals;
  }
}

@Resolver(() => GameEvent)
export class EventEnrichmentResolver {
  @FieldResolver(() => UltimateAIContent)
  ultimateAIContent(@Root() event: GameEvent): UltimateAIContent {
    return { eventId: event.id };
  }
}
