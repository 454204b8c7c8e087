import { Arg, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, User } from '../../accounts/index.js';
import { GameEvent } from '../../events/index.js';
import {
  acceptInvitation,
  declineInvitation,
  listReceivedInvitations,
  ReceivedInvitation,
} from './answer-invitation.js';

@Resolver(() => ReceivedInvitation)
export class ReceivedInvitationResolver {
  @Query(() => [ReceivedInvitation])
  myInvitations(@Ctx() ctx: RequestContext): Promise<ReceivedInvitation[]> {
    return listReceivedInvitations(ctx);
  }

  @Mutation(() => GameEvent)
  acceptInvitation(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => acceptInvitation(tx, id));
  }

  @Mutation(() => Boolean)
  async declineInvitation(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<boolean> {
    await ctx.transaction((tx) => declineInvitation(tx, id));
    return true;
  }

  @FieldResolver(() => User)
  inviter(@Root() { inviterId }: ReceivedInvitation, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, inviterId);
  }
}
