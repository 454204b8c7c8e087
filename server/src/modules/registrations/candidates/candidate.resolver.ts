import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { Registration } from '../registration.entity.js';
import { drawLottery } from './draw-lottery.js';
import { offerSeat, selectCandidate, waitlistCandidate } from './pick-by-hand.js';

@Resolver()
export class CandidateResolver {
  @Mutation(() => Registration)
  offerSeat(@Ctx() ctx: RequestContext, @Arg('registrationId', () => ID) id: string): Promise<Registration> {
    return ctx.transaction((tx) => offerSeat(tx, id));
  }

  @Mutation(() => Registration)
  selectCandidate(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
  ): Promise<Registration> {
    return ctx.transaction((tx) => selectCandidate(tx, id));
  }

  @Mutation(() => Registration)
  waitlistCandidate(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
  ): Promise<Registration> {
    return ctx.transaction((tx) => waitlistCandidate(tx, id));
  }

  @Mutation(() => GameEvent)
  drawLottery(@Ctx() ctx: RequestContext, @Arg('eventId', () => ID) eventId: string): Promise<GameEvent> {
    return ctx.transaction((tx) => drawLottery(tx, eventId));
  }
}
