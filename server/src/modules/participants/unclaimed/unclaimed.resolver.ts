import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  Resolver,
  Root,
} from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser } from '../../accounts/index.js';
import { Registration } from '../../registrations/index.js';
import { type Addition, addParticipants, updateUnclaimed } from './add-participants.js';
import { inviteToClaim } from './invite-to-claim.js';
import { NewParticipantInput, type Overflow, OverflowEnum, PersonInput } from './person.input.js';

@ArgsType()
class AdditionArgs implements Addition {
  @Field(() => ID) eventId!: string;
  @Field(() => [NewParticipantInput]) people!: NewParticipantInput[];
  @Field(() => OverflowEnum, { nullable: true }) overflow?: Overflow | null;
  @Field(() => Boolean, { defaultValue: false }) invite!: boolean;
}

@Resolver(() => Registration)
export class UnclaimedResolver {
  @Mutation(() => [Registration])
  addParticipants(
    @Ctx() ctx: RequestContext,
    @Args(() => AdditionArgs) addition: AdditionArgs,
  ): Promise<Registration[]> {
    return ctx.transaction((tx) => addParticipants(tx, addition));
  }

  @Mutation(() => Registration)
  updateUnclaimed(
    @Ctx() ctx: RequestContext,
    @Arg('registrationId', () => ID) id: string,
    @Arg('input', () => PersonInput) input: PersonInput,
  ): Promise<Registration> {
    return ctx.transaction((tx) => updateUnclaimed(tx, id, input));
  }

  @Mutation(() => Int)
  inviteToClaim(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('ids', () => [ID]) ids: string[],
  ): Promise<number> {
    return ctx.transaction((tx) => inviteToClaim(tx, eventId, ids));
  }

  @FieldResolver(() => Boolean)
  async isUnclaimed(@Root() { userId }: Registration, @Ctx() ctx: RequestContext): Promise<boolean> {
    return Boolean((await loadUser(ctx, userId))?.unclaimedEventId);
  }
}
