import { Arg, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import { Any } from 'typeorm';
import { listLoader } from '../../../kernel/loaders.js';
import { RequestContext } from '../../../kernel/request-context.js';
import type { Area } from '../../../kernel/viewer.js';
import { GameEvent } from '../../events/index.js';
import { AreaEnum, type TeamRole, TeamRoleEnum } from '../team-member.entity.js';
import { TeamMemberInput } from '../team-member.input.js';
import { Invitation, type InvitationState, InvitationStateEnum, stateOf } from './invitation.entity.js';
import { inviteGuests, inviteTeamMember, revokeInvitation } from './invite.js';

@ObjectType()
class GuestInvitation {
  @Field(() => ID) id!: string;
  @Field(() => String) email!: string;
  @Field(() => InvitationStateEnum) state!: InvitationState;
  @Field(() => Date) sentAt!: Date;
}

@ObjectType()
class TeamInvitation extends GuestInvitation {
  @Field(() => TeamRoleEnum) role!: TeamRole | null;
  @Field(() => [AreaEnum], { nullable: true }) areas!: Area[] | null;
  @Field(() => String, { nullable: true }) notes!: string | null;
}

const loadInvitations = listLoader(
  async (ctx, eventIds) => {
    const rows = await ctx.db.find(Invitation, {
      where: { eventId: Any(eventIds) },
      order: { email: 'ASC' },
    });
    return rows.map((row) => ({ ...row, state: stateOf(row, ctx.now) }));
  },
  (invitation) => invitation.eventId,
);

@Resolver(() => GameEvent)
export class InvitationResolver {
  @Mutation(() => GameEvent)
  inviteTeamMember(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('email', () => String) email: string,
    @Arg('input', () => TeamMemberInput) input: TeamMemberInput,
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => inviteTeamMember(tx, eventId, email, input));
  }

  @Mutation(() => GameEvent)
  inviteGuests(
    @Ctx() ctx: RequestContext,
    @Arg('eventId', () => ID) eventId: string,
    @Arg('emails', () => [String]) emails: string[],
  ): Promise<GameEvent> {
    return ctx.transaction((tx) => inviteGuests(tx, eventId, emails));
  }

  @Mutation(() => GameEvent)
  revokeTeamInvitation(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => revokeInvitation(tx, 'TEAM', id));
  }

  @Mutation(() => GameEvent)
  revokeGuestInvitation(@Ctx() ctx: RequestContext, @Arg('id', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => revokeInvitation(tx, 'GUEST', id));
  }

  @FieldResolver(() => [TeamInvitation], { nullable: true })
  async teamInvitations(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<TeamInvitation[]> {
    return (await loadInvitations(ctx, event.id)).filter(({ role }) => role !== null);
  }

  @FieldResolver(() => [GuestInvitation], { nullable: true })
  async guestInvitations(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<GuestInvitation[]> {
    return (await loadInvitations(ctx, event.id)).filter(({ role }) => role === null);
  }
}
