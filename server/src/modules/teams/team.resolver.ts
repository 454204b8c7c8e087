import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import { Any } from 'typeorm';
import { isOnTeam } from '../../kernel/access.js';
import { listLoader } from '../../kernel/loaders.js';
import { RequestContext } from '../../kernel/request-context.js';
import { loadUser, User } from '../accounts/index.js';
import { findVisibleEvent, GameEvent } from '../events/index.js';
import { loadViewer } from '../roles/index.js';
import { removeTeamMember, transferEvent, updateTeamMember } from './manage-team.js';
import { TeamMember } from './team-member.entity.js';
import { TeamMemberInput } from './team-member.input.js';

const loadTeam = listLoader(
  (ctx, eventIds) =>
    ctx.db.find(TeamMember, { where: { eventId: Any(eventIds) }, order: { joinedAt: 'ASC', id: 'ASC' } }),
  (member) => member.eventId,
);

@Resolver(() => TeamMember)
export class TeamMemberResolver {
  @Mutation(() => TeamMember)
  updateTeamMember(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => TeamMemberInput) input: TeamMemberInput,
  ): Promise<TeamMember> {
    return ctx.transaction((tx) => updateTeamMember(tx, id, input));
  }

  @Mutation(() => GameEvent, { nullable: true })
  async removeTeamMember(
    @Ctx() ctx: RequestContext,
    @Arg('id', () => ID) id: string,
  ): Promise<GameEvent | null> {
    const event = await ctx.transaction((tx) => removeTeamMember(tx, id));
    // Someone who leaves a private event may lose sight of it.
    ctx.viewer = ctx.identity && (await loadViewer(ctx, ctx.identity));
    return findVisibleEvent(ctx, event.id);
  }

  @Mutation(() => GameEvent)
  transferEvent(@Ctx() ctx: RequestContext, @Arg('teamMemberId', () => ID) id: string): Promise<GameEvent> {
    return ctx.transaction((tx) => transferEvent(tx, id));
  }

  @FieldResolver(() => User)
  user(@Root() { userId }: TeamMember, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, userId);
  }

  @FieldResolver(() => User, { nullable: true })
  async addedBy(@Root() { addedById }: TeamMember, @Ctx() ctx: RequestContext): Promise<User | null> {
    return addedById === null ? null : loadUser(ctx, addedById);
  }
}

@Resolver(() => GameEvent)
export class EventTeamResolver {
  @FieldResolver(() => Boolean)
  viewerIsOnTeam(@Root() event: GameEvent, @Ctx() ctx: RequestContext): boolean {
    return isOnTeam(ctx.viewer, event.id, 'GAME_MASTER');
  }

  @FieldResolver(() => [TeamMember], { nullable: true })
  team(@Root() event: GameEvent, @Ctx() ctx: RequestContext): Promise<TeamMember[]> {
    return loadTeam(ctx, event.id);
  }
}
