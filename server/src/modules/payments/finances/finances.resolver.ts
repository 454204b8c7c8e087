import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { GameEvent } from '../../events/index.js';
import { remindToPay } from '../reminders/remind.js';
import { Finances, loadFinances } from './finances.js';

@Resolver(() => GameEvent)
export class FinancesResolver {
  @Mutation(() => Int)
  remindToPay(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('ids', () => [ID], { nullable: true }) ids?: string[] | null,
  ): Promise<number> {
    return ctx.transaction((tx) => remindToPay(tx, eventId, ids ?? null));
  }

  @FieldResolver(() => Finances, { nullable: true })
  finances(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<Finances> {
    return loadFinances(ctx, event);
  }
}
