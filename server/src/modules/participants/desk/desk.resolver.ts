import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { Registration } from '../../registrations/index.js';
import { checkIn, CheckInOutcome, undoCheckIn } from './check-in.js';
import { loadMissing, Missing } from './missing.js';

@Resolver(() => Registration)
export class DeskResolver {
  @Mutation(() => CheckInOutcome)
  checkIn(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('registrationId', () => ID) id: string,
    @Arg('at', () => Date, { nullable: true }) at?: Date | null,
  ): Promise<CheckInOutcome> {
    return ctx.transaction((tx) => checkIn(tx, eventId, id, at));
  }

  @Mutation(() => Registration)
  undoCheckIn(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
  ): Promise<Registration> {
    return ctx.transaction((tx) => undoCheckIn(tx, id));
  }

  @FieldResolver(() => [Missing])
  missing(@Root() registration: Registration, @Ctx() ctx: RequestContext): Promise<Missing[]> {
    return loadMissing(ctx, registration);
  }

  @FieldResolver(() => String, { nullable: true })
  ticketUrl(@Root() { id, eventId, status }: Registration, @Ctx() ctx: RequestContext): string | null {
    return status === 'CONFIRMED'
      ? `${ctx.config.publicUrl}/events/${eventId}/manage/check-in?ticket=${id}`
      : null;
  }

  @FieldResolver(() => User, { nullable: true })
  async checkedInBy(
    @Root() { checkedInById }: Registration,
    @Ctx() ctx: RequestContext,
  ): Promise<User | null> {
    return checkedInById === null ? null : loadUser(ctx, checkedInById);
  }
}
