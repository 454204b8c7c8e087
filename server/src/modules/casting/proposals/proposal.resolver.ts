import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { requireEvent } from '../../events/index.js';
import { loadHeldSheet } from '../../story/index.js';
import { castingOf } from '../setup/casting.resolver.js';
import { Casting } from '../setup/casting.types.js';
import { applyCast, moveInCast, undoCast } from './apply-cast.js';
import {
  presentOptions,
  presentPlaces,
  presentResult,
  presentVacancies,
  type ReviewedResult,
} from './present.js';
import { CastProposal, findProposal, loadProposals } from './proposal.entity.js';
import { CastOption, CastPlace, CastResult, CastVacancy, ProposeCastArgs } from './proposal.types.js';
import { discardCast, proposeCast } from './propose-cast.js';
import { loadReview } from './review.js';

@Resolver(() => CastProposal)
export class CastProposalResolver {
  @Query(() => CastProposal)
  async castProposal(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<CastProposal> {
    const proposal = await findProposal(ctx, id);
    await requireEvent(ctx, proposal.eventId);
    return proposal;
  }

  @Query(() => [CastOption])
  async castOptions(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('registrationId', () => ID) registrationId: string,
  ): Promise<CastOption[]> {
    const review = await loadReview(ctx, await findProposal(ctx, id));
    return presentOptions(review, review.requirePlayer(registrationId));
  }

  @Mutation(() => CastProposal)
  proposeCast(
    @Ctx() ctx: RequestContext,
    @Args(() => ProposeCastArgs) args: ProposeCastArgs,
  ): Promise<CastProposal> {
    return ctx.transaction((tx) => proposeCast(tx, args));
  }

  @Mutation(() => Casting)
  discardCast(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<Casting> {
    return ctx.transaction((tx) => discardCast(tx, id)).then(castingOf);
  }

  @Mutation(() => CastProposal)
  moveInCast(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('registrationId', () => ID) registrationId: string,
    @Arg('characterId', () => ID, { nullable: true }) characterId?: string | null,
    @Arg('version', () => Int, { nullable: true }) version?: number | null,
  ): Promise<CastProposal> {
    return ctx.transaction((tx) =>
      moveInCast(tx, id, { registrationId, characterId: characterId ?? null, version }),
    );
  }

  @Mutation(() => CastProposal)
  applyCast(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('version', () => Int, { nullable: true }) version?: number | null,
  ): Promise<CastProposal> {
    return ctx.transaction((tx) => applyCast(tx, id, version));
  }

  @Mutation(() => CastProposal)
  undoCast(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<CastProposal> {
    return ctx.transaction((tx) => undoCast(tx, id));
  }

  @FieldResolver(() => CastResult, { nullable: true })
  async result(@Root() proposal: CastProposal, @Ctx() ctx: RequestContext): Promise<CastResult | null> {
    if (!proposal.baseline) return null;
    const [review, all] = await Promise.all([
      loadReview(ctx, proposal),
      loadProposals(ctx, proposal.eventId),
    ]);
    const previous = all.find(({ number, baseline }) => number < proposal.number && baseline);
    return presentResult(review, previous);
  }
}

@Resolver(() => CastResult)
export class CastResultResolver {
  @FieldResolver(() => [CastPlace])
  places(@Root() result: ReviewedResult): CastPlace[] {
    return presentPlaces(result);
  }

  @FieldResolver(() => [CastVacancy])
  vacancies(@Root() result: ReviewedResult): CastVacancy[] {
    return presentVacancies(result);
  }

  @FieldResolver(() => Int)
  async sheetsAtStake(@Root() { review }: ReviewedResult, @Ctx() ctx: RequestContext): Promise<number> {
    const changed = new Set(review.changedIds);
    const heldIds = new Set(
      review.problem.players.filter(({ id }) => changed.has(id)).map(({ held }) => held?.id),
    );
    const assignments = review.state.story.assignments.filter(({ characterId }) => heldIds.has(characterId));
    return (await Promise.all(assignments.map((one) => loadHeldSheet(ctx, one)))).filter(Boolean).length;
  }
}

@Resolver(() => CastPlace)
export class CastPlaceResolver {
  @FieldResolver(() => [String])
  reasons(@Root() place: CastPlace): string[] {
    return place.explain();
  }
}
