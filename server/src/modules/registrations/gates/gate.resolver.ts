import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { Lottery, loadLottery } from '../candidates/lottery.entity.js';
import { loadTiers, namedTiers } from '../tiers/read-tiers.js';
import { Tier } from '../tiers/tier.entity.js';
import { type Availability, AvailabilityEnum, eventGate, secondsUntilOpening } from './gates.js';
import { loadSeating } from './seating.js';

@Resolver(() => GameEvent)
export class EventGateResolver {
  @FieldResolver(() => AvailabilityEnum)
  async availability(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Availability> {
    return eventGate(await loadSeating(ctx, event), ctx.now).availability;
  }

  @FieldResolver(() => String, { nullable: true })
  async closedReason(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<string | null> {
    return eventGate(await loadSeating(ctx, event), ctx.now).reason;
  }

  @FieldResolver(() => Int, { nullable: true })
  async secondsUntilOpening(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<number | null> {
    return secondsUntilOpening(await loadSeating(ctx, event), ctx.now);
  }

  @FieldResolver(() => [Tier])
  async tiers(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Tier[]> {
    return namedTiers(await loadTiers(ctx, event.id));
  }

  @FieldResolver(() => Lottery, { nullable: true })
  lottery(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Lottery | null> {
    return loadLottery(ctx, event.id);
  }
}
