import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import { typeset } from '../../../kernel/french.js';
import { rowLoader } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { loadSeating } from '../gates/seating.js';
import { Registration } from '../registration.entity.js';
import { drawLottery, drawRefusal } from './draw-lottery.js';
import { offerSeat, selectCandidate, waitlistCandidate } from './pick-by-hand.js';

const loadCandidateCount = rowLoader(
  (ctx, ids) =>
    ctx.db.query<{ id: string; count: number }[]>(
      "SELECT event_id AS id, count(*) FROM registrations WHERE event_id = ANY($1) AND pending_reason = 'SELECTION' GROUP BY 1",
      [ids],
    ),
  (row) => row.id,
);

@Resolver(() => GameEvent)
export class CandidateResolver {
  @FieldResolver(() => Int, { nullable: true })
  async candidateCount(@Root() { id }: GameEvent, @Ctx() ctx: RequestContext): Promise<number> {
    return (await loadCandidateCount(ctx, id))?.count ?? 0;
  }

  @FieldResolver(() => String, { nullable: true })
  async drawRefusal(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<string | null> {
    const [seating, count] = await Promise.all([loadSeating(ctx, event), this.candidateCount(event, ctx)]);
    const refusal = drawRefusal(seating, count, ctx.now);
    return refusal && typeset(refusal);
  }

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
