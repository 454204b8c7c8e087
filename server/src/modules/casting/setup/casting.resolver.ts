import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { requireEvent } from '../../events/index.js';
import { type Plays, PlaysEnum } from '../../registrations/index.js';
import { CastProposal, loadProposals } from '../proposals/proposal.entity.js';
import {
  Casting,
  CastingPlayer,
  CastingRole,
  CastingTheme,
  CastingTier,
  PlayerRulesInput,
} from './casting.types.js';
import { loadCasting } from './find-casting.js';
import { describeRepairs, describeRoles, describeThemes, describeTiers } from './overview.js';
import { linkWishedPerson, setTierPlays, updateCasting, updatePlayerRules } from './set-rules.js';
import { loadSettings } from './settings.js';

export function castingOf(eventId: string): Casting {
  return { id: eventId, eventId };
}

@Resolver(() => Casting)
export class CastingResolver {
  @Query(() => Casting)
  async casting(@Ctx() ctx: RequestContext, @Arg('eventId', () => ID) eventId: string): Promise<Casting> {
    return castingOf((await requireEvent(ctx, eventId)).id);
  }

  @Mutation(() => Casting)
  updateCasting(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('areWishesOpen', () => Boolean, { nullable: true }) areWishesOpen?: boolean | null,
    @Arg('themes', () => [String], { nullable: true }) themes?: string[] | null,
  ): Promise<Casting> {
    return ctx.transaction((tx) => updateCasting(tx, eventId, { areWishesOpen, themes })).then(castingOf);
  }

  @Mutation(() => Casting)
  setTierPlays(
    @Ctx() ctx: RequestContext,
    @Arg('tierId', () => ID) tierId: string,
    @Arg('plays', () => PlaysEnum) plays: Plays,
  ): Promise<Casting> {
    return ctx.transaction((tx) => setTierPlays(tx, tierId, plays)).then(castingOf);
  }

  @Mutation(() => Casting)
  updatePlayerRules(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) registrationId: string,
    @Arg('input', () => PlayerRulesInput) input: PlayerRulesInput,
  ): Promise<Casting> {
    return ctx.transaction((tx) => updatePlayerRules(tx, registrationId, input)).then(castingOf);
  }

  @Mutation(() => Casting)
  linkWishedPerson(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) registrationId: string,
    @Arg('name', () => String) name: string,
    @Arg('personId', () => ID, { nullable: true }) personId?: string | null,
  ): Promise<Casting> {
    return ctx
      .transaction((tx) => linkWishedPerson(tx, registrationId, name, personId ?? null))
      .then(castingOf);
  }

  @FieldResolver(() => Boolean)
  async areWishesOpen(@Root() { id }: Casting, @Ctx() ctx: RequestContext): Promise<boolean> {
    return (await loadSettings(ctx, id)).areWishesOpen;
  }

  @FieldResolver(() => [CastingTheme])
  async themes(@Root() { id }: Casting, @Ctx() ctx: RequestContext): Promise<CastingTheme[]> {
    return describeThemes(await loadCasting(ctx, id), await loadSettings(ctx, id));
  }

  @FieldResolver(() => [CastingTier])
  async tiers(@Root() { id }: Casting, @Ctx() ctx: RequestContext): Promise<CastingTier[]> {
    return describeTiers(await loadCasting(ctx, id));
  }

  @FieldResolver(() => [CastingPlayer])
  async players(@Root() { id }: Casting, @Ctx() ctx: RequestContext): Promise<CastingPlayer[]> {
    return (await loadCasting(ctx, id)).entrants;
  }

  @FieldResolver(() => [CastingRole])
  async roles(@Root() { id }: Casting, @Ctx() ctx: RequestContext): Promise<CastingRole[]> {
    return describeRoles(await loadCasting(ctx, id));
  }

  @FieldResolver(() => [String])
  async repairs(@Root() { id }: Casting, @Ctx() ctx: RequestContext): Promise<string[]> {
    return describeRepairs(await loadCasting(ctx, id));
  }

  @FieldResolver(() => [CastProposal])
  proposals(@Root() { id }: Casting, @Ctx() ctx: RequestContext): Promise<CastProposal[]> {
    return loadProposals(ctx, id);
  }
}
