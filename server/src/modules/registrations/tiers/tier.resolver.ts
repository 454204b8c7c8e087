import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent, loadEvent, requireEvent } from '../../events/index.js';
import { type Availability, AvailabilityEnum, type Gate, tierGate } from '../gates/gates.js';
import { loadSeating } from '../gates/seating.js';
import { Registration } from '../registration.entity.js';
import { changeTier } from './change-tier.js';
import { loadTiers, namedTiers } from './read-tiers.js';
import { Tier } from './tier.entity.js';
import { CreateTierInput, UpdateTierInput } from './tier.inputs.js';
import { createTier, deleteTier, updateTier } from './write-tier.js';

async function loadGate(ctx: RequestContext, tier: Tier): Promise<Gate> {
  const event = await requireEvent(ctx, tier.eventId);
  return tierGate(await loadSeating(ctx, event), tier, ctx.now);
}

@Resolver(() => Tier)
export class TierResolver {
  @Mutation(() => GameEvent)
  createTier(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('input', () => CreateTierInput) input: CreateTierInput,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => createTier(tx, eventId, input));
  }

  @Mutation(() => GameEvent)
  updateTier(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => UpdateTierInput) input: UpdateTierInput,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => updateTier(tx, id, input));
  }

  @Mutation(() => GameEvent)
  deleteTier(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => deleteTier(tx, id));
  }

  @FieldResolver(() => Boolean)
  needsAccessCode(@Root() tier: Tier): boolean {
    return tier.accessCode !== null;
  }

  @FieldResolver(() => Int, { nullable: true })
  async seatsLeft(@Root() tier: Tier, @Ctx() ctx: RequestContext): Promise<number | null> {
    const { seatsLeft } = await loadGate(ctx, tier);
    return Number.isFinite(seatsLeft) ? seatsLeft : null;
  }

  @FieldResolver(() => AvailabilityEnum)
  async availability(@Root() tier: Tier, @Ctx() ctx: RequestContext): Promise<Availability> {
    return (await loadGate(ctx, tier)).availability;
  }

  @FieldResolver(() => String, { nullable: true })
  async closedReason(@Root() tier: Tier, @Ctx() ctx: RequestContext): Promise<string | null> {
    return (await loadGate(ctx, tier)).reason;
  }
}

@Resolver(() => Registration)
export class RegistrationTierResolver {
  @Mutation(() => Registration)
  changeTier(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('tierId', () => ID) tierId: string,
  ): Promise<Registration> {
    return ctx.transaction((tx) => changeTier(tx, id, tierId));
  }

  @FieldResolver(() => Tier, { nullable: true })
  async tier(@Root() { eventId, tierId }: Registration, @Ctx() ctx: RequestContext): Promise<Tier | null> {
    // Someone who left a private event no longer reads anything of it.
    if (!(await loadEvent(ctx, eventId))) return null;
    return namedTiers(await loadTiers(ctx, eventId)).find(({ id }) => id === tierId) ?? null;
  }
}
